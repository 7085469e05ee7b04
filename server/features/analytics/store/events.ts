import type { FunnelStepForm, siteVisits, TimeOnPageForm } from '@shared/schema';

export type ViewEvent = Omit<typeof siteVisits.$inferSelect, 'ipHash' | 'exitPage'> & {
  type: 'view';
  sessionId: string;
  /** Held in memory until it is hashed. */
  address: string | null;
};

export type TimeEvent = TimeOnPageForm & { type: 'time' };

export type StepEvent = FunnelStepForm & { type: 'step'; timestamp: Date };

export type TrafficEvent = ViewEvent | TimeEvent | StepEvent;
