import { checkStore } from '../../features/backup/store';
import { loadConfig } from '../../platform/config';
import { CONNECTION_ADVICE, checkMail } from '../doctor/services';
import { describeFailure } from '../failure';
import type { Variables } from './variables';

/** Signs in and offers a sender, as `doctor` does. No message is sent. */
export async function mailProblem(variables: Variables): Promise<string | undefined> {
  // The store may still lack its key at this point.
  const findings = await checkMail(loadConfig({ ...variables, BACKUP_S3_URL: undefined }));
  const failure = findings.find(({ level }) => level === 'FAIL');
  // That advice is about writing SMTP_URL by hand.
  const advice = failure?.mend === CONNECTION_ADVICE ? 'Check its name, port, user and password.' : failure?.mend;
  return failure && `${failure.text}\n${advice}`;
}

export async function storeProblem({ BACKUP_S3_URL: url }: Variables): Promise<string | undefined> {
  return url ? checkStore(url).then(() => undefined, describeFailure) : undefined;
}
