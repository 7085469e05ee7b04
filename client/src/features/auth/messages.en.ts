import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Sign in to the admin',
  lead: 'This is where requests, appointments and applications are handled. There are no passwords.',
  checking: 'Checking access…',
  provider: 'Sign in with your work account',
  errors: {
    unverified: 'The provider does not say that your email address is verified. Verify it there and try again.',
    provider: 'Signing in with the provider failed or was interrupted. Please try again.',
  },
  byMail: {
    email: 'Your email',
    submit: 'Send me a link',
    sent: 'If that address is on the team, a working link is in its inbox or on its way. Open the newest one: it lasts 15 minutes from when it was sent.',
    sentForPasskey:
      'If that address is on the team and has no passkey yet, a working link is in its inbox or on its way. It lasts 15 minutes from when it was sent.',
    failure: 'The link couldn’t be requested. Try again shortly.',
  },
  link: {
    title: 'With a link from the server',
    recoveryTitle: 'If the provider is down',
    text: 'Run this command on the server and open the link that it prints. It works once, for 15 minutes. For someone who was invited, add their address at the end.',
    checkout: 'In the project’s folder',
    installed: 'If installed as a package',
    ask: 'You sign in with a personal link: ask whoever runs the site’s server for one.',
    askIfStuck: 'Can’t get in? Ask whoever runs the site’s server for a sign-in link.',
  },
  signedIn: (email) => `You are already signed in as ${email}.`,
  enter: 'Go to the admin',
  logout: 'Sign out',
  required: { title: 'Sign-in Required', description: 'Taking you to the sign-in page.' },
  denied: { title: 'Access Denied', description: 'You do not have permission to access this section.' },
  backTo: { overview: 'Back to the Overview', site: 'Back to the site' },
  expired: {
    title: 'Your session has ended',
    text: 'It expired or was closed, so the data has been taken off the screen. If you are still on the team, sign in on a new tab, then come back here: you will find the same page and any unsaved notes.',
    action: 'Sign in on a new tab',
  },
};
