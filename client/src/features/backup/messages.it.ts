import { BACKUP_DAYS, BACKUP_TIME, BACKUPS_ALWAYS_KEPT } from '@shared/rules/backups';

export const it = {
  title: 'Backup',
  states: {
    external: 'A cura di chi gestisce il server',
    waiting: 'In attesa del primo',
    recent: 'Aggiornato',
    overdue: 'In ritardo',
    failed: 'Non riuscito',
  },
  last: (time: string) => `Ultimo backup: ${time}.`,
  never: 'Non c’è ancora un backup automatico.',
  advice: {
    external:
      'Il database è esterno (DATABASE_URL), quindi il sito non ne fa copie da solo: chi gestisce il server deve programmarle, per esempio con il comando backup.',
    waiting: 'Il primo sarà fatto la prossima notte.',
    recent: '',
    overdue: 'È passato più di un giorno. Chiedi a chi gestisce il server di eseguire il comando doctor.',
    failed: 'L’ultimo tentativo non è riuscito. Inoltra questo messaggio a chi gestisce il server:',
  },
  schedule: `Il database, con richieste, CV, offerte e impostazioni, è copiato ogni notte alle ${BACKUP_TIME} e prima di ogni aggiornamento che lo modifica. Le copie restano ${BACKUP_DAYS} giorni, e le ultime ${BACKUPS_ALWAYS_KEPT} in ogni caso, in questa cartella del server:`,
  elsewhere: 'Una copia sullo stesso disco si perde insieme al disco: scegline un altro con BACKUP_DIR.',
};
