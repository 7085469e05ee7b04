import { expect, it } from 'vitest';
import { POSITION } from '../../../../tests/support/requests';
import { jobPosting } from './job-posting';

it.each([
  ['Remoto', true, undefined],
  ['Da remoto (Italia)', true, undefined],
  ['Full remote', true, undefined],
  ['Milano o remoto', true, 'Milano'],
  ['Reggio Emilia / Smart working', true, 'Reggio Emilia'],
  ['Milano / Remoto, 2 giorni a settimana', false, 'Milano / Remoto, 2 giorni a settimana'],
  ['Sanremo', false, 'Sanremo'],
])('marks up the location %s', (location, isRemote, town) => {
  const posting = jobPosting({ ...POSITION, location }, 'it', { company: { brand: 'Bastione' } });
  expect(posting.jobLocationType).toBe(isRemote ? 'TELECOMMUTE' : undefined);
  expect(posting.applicantLocationRequirements?.name).toBe(isRemote ? 'IT' : undefined);
  expect(posting.jobLocation?.address.addressLocality).toBe(town);
});
