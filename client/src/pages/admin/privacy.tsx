export { PrivacyDesk as Screen } from '@/features/privacy/desk';
