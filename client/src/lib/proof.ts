import type { Proof } from '@shared/forms/proof';
import type { ProofPlace } from '@shared/rules/proof';
import { useSuspenseQuery } from '@tanstack/react-query';
import { useLanguage } from './i18n';
import { apiQuery } from './query';

/** The people, customers and commitments that one place shows. The page's route must name the place in `reads`. */
export function useProof(place: ProofPlace): Proof {
  return useSuspenseQuery(apiQuery(`/api/proof/${useLanguage()}/${place}`)).data;
}
