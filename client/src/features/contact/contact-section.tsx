import type { ReactNode } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { useSite } from '@/lib/site';
import { useTexts } from '@/lib/texts';
import { lazyPart } from '@/ui/hydrate-later';
import { Section } from '@/ui/section';
import { useContactMessages } from './messages';
import { QuickRequests } from './quick-requests';

const ContactForm = lazyPart(() => import('./contact-form').then((m) => m.ContactForm));

function ContactDetails(): ReactNode {
  const t = useContactMessages();
  const { fields } = useCommonMessages();
  const { company, contacts } = useSite();
  const rows = [
    { label: fields.email, text: contacts.email, href: `mailto:${contacts.email}` },
    { label: fields.phone, text: contacts.phone, href: `tel:${contacts.phone?.replace(/[^\d+]/g, '')}` },
    { label: 'PEC', text: company.pec, href: `mailto:${company.pec}` },
    { label: t.address, text: company.address },
  ];
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-4 text-base">
      {rows
        .filter(({ text }) => text)
        .map(({ label, text, href }) => (
          <div key={label} className="min-w-0">
            <dt className="text-sm text-muted">{label}</dt>
            <dd>
              {href ? (
                <a href={href} className="link">
                  {text}
                </a>
              ) : (
                text
              )}
            </dd>
          </div>
        ))}
    </dl>
  );
}

export function ContactSection(): ReactNode {
  const t = useTexts('home').contact;
  return (
    <Section id="contact" className="grid gap-x-8 gap-y-10 lg:grid-cols-12">
      <div className="flex min-w-0 flex-col gap-8 lg:col-span-5 lg:pr-12">
        <div>
          <h2 className="type-h2">{t.title}</h2>
          <p className="mt-4 max-w-[52ch] text-muted">{t.lead}</p>
        </div>
        <QuickRequests />
        <ContactDetails />
      </div>
      <div
        id="contact-form"
        className="min-w-0 self-start rounded-panel border bg-surface p-5 outline-none sm:p-8 lg:col-span-7"
      >
        <ContactForm />
      </div>
    </Section>
  );
}
