import {
  launchItemView,
  logoLookForm,
  type Settings,
  type SettingsSection,
  settingsSchema,
  siteView,
  withExpected,
} from '@shared/schema';
import type * as z from 'zod';
import { json } from '../../http/responses';
import type { TypedRoute } from '../../http/route';
import { type Route, route } from '../../http/route';
import { readSettings } from '../../platform/settings';
import { areaToSave, readOwnSettings } from './access';
import { launchChecklist } from './launch-checklist';
import { readSite, type SectionEdit, saveSection } from './service';

type SectionRoute = {
  [Section in SettingsSection]: TypedRoute<
    'put',
    `/api/admin/settings/${Section}`,
    SectionEdit<Section>,
    Settings[Section]
  >;
}[SettingsSection];

function sectionRoute(section: SettingsSection): Route {
  const schema: z.ZodType<Settings[SettingsSection]> = settingsSchema.shape[section];
  const fields: z.ZodObject = section === 'logo' ? logoLookForm : settingsSchema.shape[section];
  const form = withExpected(fields) as z.ZodType<SectionEdit<SettingsSection>>;
  return route({
    method: 'put',
    path: `/api/admin/settings/${section}`,
    access: areaToSave(section),
    summary: `Save the ${section} settings`,
    body: form,
    response: json(schema),
    handle: ({ ctx, body }) => saveSection(ctx, section, body),
  });
}

export const settingsRoutes = [
  route({
    method: 'get',
    path: '/api/site',
    access: 'public',
    summary: 'Read the public settings',
    response: json(siteView),
    handle: ({ ctx }) => readSite(ctx),
  }),
  route({
    method: 'get',
    path: '/api/admin/settings',
    access: 'team',
    summary: 'Read the settings: all for an owner, and for another role the sections that it needs',
    response: json(settingsSchema.partial()),
    handle: ({ ctx }) => readOwnSettings(ctx),
  }),
  route({
    method: 'get',
    path: '/api/admin/launch-checklist',
    access: 'owner',
    summary: 'Read what the site still needs before it goes public',
    response: json(launchItemView.array()),
    handle: async ({ ctx }) => launchChecklist(await readSettings(ctx.db), ctx.config),
  }),
  ...(settingsSchema.keyof().options.map(sectionRoute) as SectionRoute[]),
];
