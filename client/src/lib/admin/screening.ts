import { EXPERIENCE_RANGES } from '@shared/rules/careers';
import { NONE, VERDICTS } from '@shared/rules/screening';
import { useListParams } from './use-list-params';

export type ScreeningFilter = Record<'position' | 'experience' | 'opinion', string>;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The filters of the list of applications that are in the address. A value that the server would refuse counts as none. */
export function useScreeningFilter(): ScreeningFilter {
  const { get } = useListParams();
  const oneOf = (name: string, values: readonly string[]): string =>
    [...values, NONE].find((value) => value === get(name)) ?? '';
  return {
    position: UUID.test(get('position')) ? get('position') : oneOf('position', []),
    experience: oneOf('experience', EXPERIENCE_RANGES),
    opinion: oneOf('opinion', VERDICTS),
  };
}
