import { t } from '@lingui/core/macro';
import type { Role } from '../../domain/team/member.ts';

const ROLES: Record<Role, () => string> = {
  employee: () => t`Employee`,
  manager: () => t`Manager`,
  director: () => t`Director`,
};

export const roleLabel = (role: Role) => ROLES[role]();
