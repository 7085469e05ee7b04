import { type Settings, type SettingsSection, settingsSchema, siteView } from '@shared/schema';
import type * as z from 'zod';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { readSettings } from '../../platform/settings';
import { readSite, saveSection } from './service';

function sectionRoute(ctx: Context, section: SettingsSection): Route {
  const schema: z.ZodType<Settings[SettingsSection]> = settingsSchema.shape[section];
  return route({
    method: 'put',
    path: `/api/admin/settings/${section}`,
    summary: `Save the ${section} settings`,
    body: schema,
    answer: json(schema),
    handle: ({ body }) => saveSection(ctx, section, body),
  });
}

export function settingsRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/site',
      summary: 'Read the public settings',
      answer: json(siteView),
      handle: () => readSite(ctx),
    }),
    route({
      method: 'get',
      path: '/api/admin/settings',
      summary: 'Read all settings',
      answer: json(settingsSchema),
      handle: () => readSettings(ctx.db),
    }),
    ...settingsSchema.keyof().options.map((section) => sectionRoute(ctx, section)),
  ];
}
