import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';
import { Register } from '@/ui/register';
import { checklistQuery } from './launch-items';
import { useSettingsMessages } from './messages';

const EXAMPLES = {
  adminEmail: 'ADMIN_EMAIL=nome@example.com',
  publicUrl: 'PUBLIC_URL=https://www.example.com',
  mail: 'SMTP_URL=smtps://user:password@smtp.example.com\nMAIL_FROM=info@example.com',
};

/** What only the environment can set, explained for whoever runs the server. */
export function ServerPanel(): ReactNode {
  const { server: t, launch } = useSettingsMessages();
  const { data: items } = useQuery(checklistQuery);
  const entries = (['adminEmail', 'publicUrl', 'mail'] as const).map((id) => {
    const state = items?.find((item) => item.id === id)?.state;
    return {
      term: t[id].name,
      text: (
        <>
          {state && <Badge tone={state === 'open' ? 'warning' : 'success'}>{launch.states[state]}</Badge>}
          <p className="mt-2">{t[id].text}</p>
          <pre className="mt-2 whitespace-pre-wrap break-all rounded-control bg-raised p-3 text-xs text-text">
            {EXAMPLES[id]}
          </pre>
        </>
      ),
    };
  });
  return (
    <>
      <p className="mb-6 max-w-prose text-base text-muted">{t.description}</p>
      <Register entries={entries} className="text-base" />
    </>
  );
}
