import { cli, type RunningServer } from './cli';
import { visitorOf } from './requests';

/** Spends a sign-in link at this address, and answers the session's cookie. */
export async function spendLink(url: string, link: string): Promise<string> {
  const token = link.trim().split('#token=')[1];
  const { headers } = await visitorOf(url).post('/api/login/link').send({ token }).expect(200);
  return String(headers['set-cookie']).split(';')[0] ?? '';
}

/** Signs in to a real process with a link from `login-link`. */
export async function signIn({ env, url }: RunningServer): Promise<string> {
  return spendLink(url, (await cli(['login-link'], env).finished).stdout);
}
