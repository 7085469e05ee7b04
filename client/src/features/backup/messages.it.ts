import { BACKUP_DAYS, BACKUP_TIME, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';

export const it = {
  title: 'Backup',
  local: 'Sul server',
  offSite: 'Copia esterna',
  encryption: 'Cifratura',
  states: {
    external: 'A cura di chi gestisce il server',
    waiting: 'In attesa',
    recent: 'In regola',
    overdue: 'In ritardo',
    failed: 'Errore',
    unreachable: 'Non raggiungibile',
  },
  last: (time: string) => `Ultimo backup: ${time}.`,
  advice: {
    external:
      'Il database è esterno (DATABASE_URL): il sito ne fa copie da solo quando chi gestisce il server indica dove, con BACKUP_S3_URL o BACKUP_DIR.',
    waiting: 'Il primo backup arriverà la prossima notte.',
    recent: '',
    overdue: 'È passato più di un giorno. Chiedi a chi gestisce il server di eseguire il comando doctor.',
    failed: 'L’ultimo tentativo non è riuscito. Inoltra questo messaggio a chi gestisce il server:',
    unreachable: 'L’archivio ora non si può leggere. Se continua, inoltra questo messaggio a chi gestisce il server:',
  },
  schedule: `Il database, con richieste, CV, offerte e impostazioni, è copiato ogni notte alle ${BACKUP_TIME} e prima di ogni aggiornamento che lo modifica. Le copie restano ${BACKUP_DAYS} giorni, e le ultime ${BACKUPS_ALWAYS_KEPT} anche oltre, finché lasciano spazio al database. Se ne salta una, i titolari ricevono un’email.`,
  off: 'Non attiva',
  on: 'Attiva',
  sameDisk: 'I backup sono sul disco del database, e si perderebbero insieme a esso.',
  noStore: 'Chi gestisce il server può mandarne ogni notte una copia cifrata a un archivio S3, con BACKUP_S3_URL.',
  encrypted:
    'I nuovi backup si aprono solo con la chiave segreta, che il sito non conosce. Conservala in due posti lontani dal server: se si perde, nessuno può recuperarli.',
  plain: 'Chi ottiene un backup può leggerne tutti i dati. Chi gestisce il server può cifrarli, con BACKUP_RECIPIENTS.',
};
