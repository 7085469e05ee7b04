import type { ActivityId } from '@shared/rules/nis2/activities';

/** What people call each activity: Italian, then English. Both are searched on either page. One form of a word is enough. */
export const ACTIVITY_WORDS: Record<Exclude<ActivityId, 'other'>, string> = {
  energy: `energia elettricità luce gas metano petrolio carburanti raffineria idrogeno teleriscaldamento fotovoltaico
    eolico idroelettrico rinnovabili biogas ricarica colonnine
    energy electricity power oil fuel refinery hydrogen heating solar wind renewable charging utility`,
  transport: `trasporto aereo aerea aeroporto ferrovia ferroviario treno nave navi navigazione marittimo armatore traghetto
    porto portuale terminal autostrada strade
    transport air airline airport rail railway train ship shipping ferry port harbour motorway road`,
  banking: `banca bancario credito bcc borsa finanza finanziario bank banking credit finance financial trading`,
  health: `sanità sanitario salute ospedale clinica ambulatorio poliambulatorio medico dentista laboratorio analisi rsa riposo
    cura anziani riabilitazione farmaco farmaceutico farmacia medicinali
    health healthcare hospital clinic doctor dentist laboratory care nursing drug medicine pharma pharmaceutical pharmacy`,
  water: `acqua acquedotto idrico potabile reflue fognatura depurazione depuratore water drinking sewage sewer wastewater`,
  cloud: `cloud datacenter hosting housing colocation saas iaas paas cdn ixp server data datacentre`,
  'managed-it': `it ict informatica msp mssp soc sistemista gestiti sicurezza cybersicurezza helpdesk integratore
    managed security cybersecurity outsourcing integrator`,
  space: `spazio spaziale aerospaziale satellite space aerospace`,
  post: `posta postale corriere pacchi spedizioni consegne recapito post courier parcel mail delivery`,
  waste: `rifiuti smaltimento riciclo riciclaggio discarica rottami inceneritore spurghi
    waste rubbish refuse recycling landfill scrap disposal`,
  chemicals: `chimica vernici colori adesivi colle detergenti detersivi cosmetici fertilizzanti solventi resine inchiostri
    chemical chemistry paint adhesive detergent cosmetic fertiliser solvent resin ink`,
  food: `alimentare alimenti agroalimentare cibo bevande ingrosso grossista caseificio latte formaggi salumificio salumi carne
    macello pastificio pasta molino conserve surgelati dolciario panificio vino vini cantina birra birrificio olio oleificio
    caffè torrefazione ortofrutta pesce
    food drink beverage wholesale wholesaler dairy cheese meat bakery wine winery beer brewery coffee frozen fruit fish`,
  'medical-devices': `dispositivi medicale biomedicale elettromedicale medico protesi ortopedico diagnostici
    medical device prosthesis implant diagnostic medtech`,
  electronics: `elettronica elettrico elettrotecnica elettromeccanica computer schede semiconduttori sensori ottica cavi quadri
    batterie trasformatori motori elettrodomestici illuminazione lampade strumenti
    electronic electrical circuit semiconductor sensor optics cable battery motor appliance lighting instrument`,
  machinery: `macchine macchinari meccanica metalmeccanica meccatronica impianti automazione robot utensili packaging
    confezionatrici pompe valvole rubinetti compressori cuscinetti ingranaggi riduttori oleodinamica turbine forni gru
    ascensori trattori
    machine machinery mechanical engineering automation pump valve compressor bearing gear hydraulic crane lift tractor`,
  vehicles: `veicoli autoveicoli auto automobili automotive componentistica ricambi camion rimorchi moto biciclette nautica
    navale barche nave navi aeronautica aerospaziale
    vehicle car truck trailer motorcycle bicycle shipyard boat yacht aircraft aerospace`,
  'online-platform': `piattaforma marketplace social portale online platform`,
  research: `ricerca laboratorio sperimentazione biotecnologie research laboratory biotech`,
  'dns-or-qualified-trust': `dns tld registro fiduciari qualificati firma pec eidas registry trust qualified signature`,
  telecom: `telecomunicazioni tlc telefonia telefonico fibra internet connettività isp wisp voip
    telecom telecommunications telephony phone fibre fiber broadband`,
  'trust-service': `fiduciari firma sigilli certificati trust signature seal certificate`,
  registrar: `domini registrar registrazione domain registration`,
  'public-body': `pubblico pubblica pa ente comune provincia regione ministero asl partecipata municipalizzata tpl autobus
    università scuola museo
    public government council municipality authority bus university school museum`,
};

/** Trades that are easily taken for a listed one, or that people look for in vain. Each leads to `other`, with a reason. */
export const LOOKALIKE_WORDS = {
  haulage: `trasporto autotrasporto autotrasportatore camion tir merci strada logistica magazzino spedizioni spedizioniere traslochi taxi
    transport haulage haulier truck trucking lorry road freight logistics warehouse forwarder shipping removals`,
  catering: `ristorante ristorazione pizzeria trattoria bar caffetteria mensa catering albergo hotel turismo pasticceria gelateria
    restaurant cafe pub canteen hospitality tourism`,
  retail: `negozio commercio dettaglio vendita supermercato ecommerce online concessionaria rivenditore ingrosso grossista
    panetteria macelleria
    shop store retail retailer supermarket commerce dealer wholesale wholesaler bakery butcher`,
  manufacturing: `manifattura manifatturiero produzione fabbrica industria meccanica metalmeccanica metalli acciaio carpenteria
    fonderia torneria stampi plastica gomma tessile abbigliamento moda calzature pelle mobili arredamento legno carta
    imballaggi packaging tipografia ceramica vetro
    manufacturing manufacturer production factory industry metal metalwork steel foundry plastic rubber textile clothing
    fashion shoes leather furniture wood paper printing ceramic glass`,
  software: `software house informatica sviluppo app gestionali programmazione web saas developer development programming`,
  building: `edilizia edile costruzioni impianti impiantistica installazione elettricista idraulico manutenzione officina
    riparazioni carrozzeria
    building builder construction installer electrician plumber maintenance repair garage`,
  farming: `agricoltura agricola allevamento coltivazione vivaio pesca agriculture farm farming livestock fishing`,
  services: `studio avvocato legale commercialista notaio consulenza architetto ingegneria agenzia marketing immobiliare
    assicurazioni pulizie vigilanza formazione
    law lawyer accountant consulting consultancy architect agency estate insurance cleaning training`,
};

export type Lookalike = keyof typeof LOOKALIKE_WORDS;
