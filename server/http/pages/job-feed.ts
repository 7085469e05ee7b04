import type { ContractType } from '@shared/rules/careers';
import { payText } from '@shared/rules/pay';
import { romeDay } from '@shared/rules/rome-time';
import { workplace } from '@shared/rules/workplace';
import type { Position, Site } from '@shared/schema';

const JOB_TYPES: Record<ContractType, string> = {
  'Tempo Indeterminato': 'fulltime',
  'Tempo Determinato': 'temporary',
  Freelance: 'contract',
  'Part-time': 'parttime',
};

/** XML has no way to write these characters, and one would spoil the whole feed. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Aggregators ask for CDATA, which only `]]>` can end: that is written across two sections. Empty fields are left out. */
function fields(values: Record<string, string | null | undefined | false>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value ? `<${name}><![CDATA[${value.replace(NOT_XML, '').replaceAll(']]>', ']]]]><![CDATA[>')}]]></${name}>` : [],
  );
}

/** Indeed asks for no entities, so only what HTML would take for a tag or an entity is escaped: "R&D" stays as it is. */
function html(tag: string, text: string): string {
  const escaped = text
    .replace(NOT_XML, '')
    .replace(/&(?=#|\w\w)/g, '&amp;')
    .replace(/<(?=[a-z/!?]|$)/gi, '&lt;');
  return `<${tag}>${escaped}</${tag}>`;
}

function list(title: string, items: string[] | null): string {
  return items?.length ? `${html('h3', title)}<ul>${items.map((item) => html('li', item)).join('')}</ul>` : '';
}

/** The whole advert, since some aggregators show nothing else, and the law wants the pay and the CCNL in it. */
function descriptionOf(position: Position, pay: string | null): string {
  const { description, requirements, benefits, location, contractType, ccnl } = position;
  const terms = Object.entries({ Sede: location, Contratto: contractType, Retribuzione: pay, CCNL: ccnl });
  return [
    ...description.split(/\n+/).map((paragraph) => html('p', paragraph)),
    list('Requisiti', requirements),
    list('Che cosa offriamo', benefits),
    list(
      'Condizioni',
      terms.flatMap(([name, value]) => (value ? `${name}: ${value}` : [])),
    ),
  ].join('');
}

function job(position: Position, { company, contacts, publicUrl }: Site): string[] {
  const { isRemote, town } = workplace(position.location);
  const pay = payText(position, 'it');
  return fields({
    title: position.title,
    date: position.publishDate.toISOString(),
    referencenumber: position.id,
    requisitionid: position.id,
    url: `${publicUrl}/careers/${position.slug}`,
    company: company.brand,
    sourcename: company.legalName ?? company.brand,
    city: town,
    country: 'IT',
    email: contacts.careersEmail,
    description: descriptionOf(position, pay),
    salary: pay,
    jobtype: JOB_TYPES[position.contractType],
    category: position.department,
    experience: position.level,
    expirationdate: position.expiryDate && romeDay(position.expiryDate),
    remotetype: isRemote && 'Fully remote',
  });
}

/** The open positions, in Italian, in the XML format that Indeed defined and other aggregators read. */
export function jobFeed(site: Site, positions: Position[]): string {
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<source>',
    ...fields({ publisher: site.company.brand, publisherurl: site.publicUrl }),
    ...positions.flatMap((position) => ['<job>', ...job(position, site), '</job>']),
    '</source>\n',
  ].join('\n');
}
