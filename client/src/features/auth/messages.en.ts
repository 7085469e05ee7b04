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
    email: 'Administrator’s email',
    submit: 'Send me a link',
    sent: 'If that is the administrator’s address, the link is on its way. It lasts 15 minutes, and we send at most three an hour.',
    failure: 'The link couldn’t be requested. Try again shortly.',
  },
  link: {
    title: 'With a link from the server',
    recoveryTitle: 'If the provider is down',
    text: 'Run this command on the server and open the link that it prints. It works once, for 15 minutes.',
    checkout: 'In the project’s folder',
    installed: 'If installed as a package',
  },
  signedIn: (email) => `You are already signed in as ${email}.`,
  enter: 'Go to the admin',
  logout: 'Sign out',
  required: { title: 'Sign-in Required', description: 'Taking you to the sign-in page.' },
  denied: { title: 'Access Denied', description: 'You do not have permission to access this section.' },
  expired: {
    title: 'Your session has expired',
    text: 'Sign in on a new tab, then come back here: everything is as you left it, including what you were typing.',
    action: 'Sign in on a new tab',
  },
};
