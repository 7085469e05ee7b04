export { Outbox as Screen } from '@/features/mail/admin/outbox';
