import { cli, type RunningServer } from './cli';
import { visitorOf } from './requests';

/** Signs in to a real process with a link from `login-link`, and answers the session's cookie. */
export async function signIn({ env, url }: RunningServer): Promise<string> {
  const { stdout } = await cli(['login-link'], env).finished;
  const token = stdout.trim().split('#token=')[1];
  return cookieOf(await visitorOf(url).post('/api/login/link').send({ token }).expect(200));
}

const cookieOf = ({ headers }: { headers: Record<string, string> }) =>
  String(headers['set-cookie']).split(';')[0] ?? '';
