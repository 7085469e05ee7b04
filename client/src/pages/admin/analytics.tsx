export { Dashboard as Screen } from '@/features/analytics/admin/dashboard';
