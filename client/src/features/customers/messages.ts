import { defineMessages } from '@/lib/i18n';

export const useCustomerMessages = defineMessages({
  it: () => import('./messages.it'),
  en: () => import('./messages.en'),
});
