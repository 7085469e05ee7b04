import { execFileSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { isRoot } from '../../../server/platform/cluster/programs';

export const SENT_FOLDER = 'Posta inviata';

const idOf = (flag: string, user: string): string => execFileSync('id', [flag, user], { encoding: 'utf8' }).trim();

/** Dovecot refuses to keep mail or to take logins as root. Anyone else runs all of it as themselves. */
const accountFor = (underRoot: string): string => (isRoot() ? underRoot : userInfo().username);

export function mailOwner(): { uid: number; gid: number } {
  const user = accountFor('nobody');
  return { uid: Number(idOf('-u', user)), gid: Number(idOf('-g', user)) };
}

/** For Dovecot 2.3. All that it writes stays in `directory`, and it listens on loopback only. */
export function dovecotSettings(directory: string, ports: { imap: number; imaps: number }): string {
  const { uid, gid } = mailOwner();
  return `
base_dir = ${directory}/run
state_dir = ${directory}/state
log_path = ${directory}/log
protocols = imap
listen = 127.0.0.1
default_login_user = ${accountFor('dovenull')}
default_internal_user = ${accountFor('dovecot')}
default_internal_group = ${idOf('-gn', accountFor('dovecot'))}
ssl_cert = <${directory}/certificate.pem
ssl_key = <${directory}/key.pem
auth_mechanisms = plain login xoauth2
first_valid_uid = 1
mail_location = maildir:${directory}/home/mail:LAYOUT=fs
passdb {
  driver = passwd-file
  mechanisms = plain login
  args = ${directory}/passwords
}
passdb {
  driver = oauth2
  mechanisms = xoauth2
  args = ${directory}/oauth2.conf
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${directory}/home allow_all_users=yes
}
namespace inbox {
  inbox = yes
  mailbox "${SENT_FOLDER}" {
    special_use = \\Sent
  }
}
protocol imap {
  rawlog_dir = ${directory}/home/sessions
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${ports.imap}
  }
  inet_listener imaps {
    port = ${ports.imaps}
  }
}
`;
}
