export const ROLES = ['employee', 'manager', 'director'] as const;

export type Role = (typeof ROLES)[number];

export const ROLE_LABELS: Record<Role, string> = {
  employee: 'Employee',
  manager: 'Manager',
  director: 'Director',
};

interface Named {
  firstName: string;
  lastName: string;
}

export const fullName = ({ firstName, lastName }: Named) => `${firstName} ${lastName}`;

export const initials = ({ firstName, lastName }: Named) =>
  [firstName, lastName].map(([letter]) => letter?.toUpperCase()).join('');

export const isManager = ({ role }: { role: Role }) => role !== 'employee';

export const JOIN_CODE = /^[0-9a-f]{32}$/;
