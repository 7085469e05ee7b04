import { inLanguage, type Language, type Localized } from '@shared/rules/language';
import { COMMITMENTS, type ProofPlace } from '@shared/rules/proof';
import type { Proof } from '@shared/schema';
import type { Context } from '../../platform/context';
import { pictureRefs } from '../../platform/pictures';
import { listItems } from './lists';

const PEOPLE_AT_HOME = 4;
const LOGOS_BESIDE_ABOUT = 12;
const QUOTATIONS_OF_A_SERVICE = 3;

async function readPeople({ db }: Context, language: Language, place: ProofPlace): Promise<Proof['people']> {
  const shown = (await listItems(db, 'profiles')).filter(({ isBookingFace, services }, index) => {
    if (place === 'home') return index < PEOPLE_AT_HOME;
    if (place === 'booking') return isBookingFace;
    return place === 'about' || services.includes(place);
  });
  const pictures = await pictureRefs(
    db,
    shown.map(({ pictureId }) => pictureId),
    language,
  );
  return shown.map(({ id, name, pictureId, role, bio, certifications }) => ({
    id,
    name,
    picture: pictures.get(pictureId ?? '') ?? null,
    role: inLanguage(role, language),
    bio: place === 'about' ? inLanguage(bio, language) : '',
    certifications: place === 'booking' ? [] : certifications,
  }));
}

/** The page adds quotation marks, so a pair that was pasted around the whole text goes. */
function unquoted(text: string): string {
  return /^(«[^«»]+»|“[^“”]+”|"[^"]+")$/.test(text) ? text.slice(1, -1).trim() : text;
}

async function readQuotations({ db }: Context, language: Language, place: ProofPlace): Promise<Proof['quotations']> {
  const all = await listItems(db, 'quotations');
  const ofService = all.filter(({ service }) => service === place).slice(0, QUOTATIONS_OF_A_SERVICE);
  const shown = place === 'about' ? all : place === 'home' ? all.slice(0, 1) : ofService;
  return shown.map(({ id, name, text, role, firm }) => ({
    id,
    name,
    text: unquoted(inLanguage(text, language)),
    role: inLanguage(role, language),
    firm,
  }));
}

/** What one place of the site shows, and no more: it travels inside the page. */
export async function readProof(ctx: Context, language: Language, place: ProofPlace): Promise<Proof> {
  const people = await readPeople(ctx, language, place);
  const { emergencyPhone, emergencyNote, replyTime, ...commitments } = (await ctx.settings.get()).commitments;
  const say = (text: Localized): string => inLanguage(text, language);
  if (place === 'booking') {
    return {
      people,
      customers: [],
      quotations: [],
      commitments: [],
      emergency: null,
      replyTime: say(replyTime) || undefined,
    };
  }
  const hasNoSoc = place === 'vapt' || place === 'ai';
  return {
    people,
    customers: (await listItems(ctx.db, 'customer-logos'))
      .slice(0, place === 'about' ? undefined : LOGOS_BESIDE_ABOUT)
      .map(({ id, name, pictureId }) => ({ id, name, pictureId })),
    quotations: await readQuotations(ctx, language, place),
    commitments: COMMITMENTS.map((id) => ({
      id,
      value: say(commitments[id].value),
      note: say(commitments[id].note),
    })).filter(({ id, value }) => value && !(id === 'soc' && hasNoSoc)),
    emergency: emergencyPhone ? { phone: emergencyPhone, note: say(emergencyNote) } : null,
  };
}
