export const ROLES = ['employee', 'manager', 'director'] as const;

export type Role = (typeof ROLES)[number];

export interface Named {
  firstName: string;
  lastName: string;
}

export const fullName = ({ firstName, lastName }: Named) => `${firstName} ${lastName}`;

/** The same people, with the address added to any name that two of them share. */
export function toldApart<P extends { name: string; email: string }>(people: P[]): P[] {
  const byName = Map.groupBy(people, ({ name }) => name.toLowerCase());
  const shared = new Set([...byName.values()].filter((same) => same.length > 1).flat());
  return people.map((person) =>
    shared.has(person) ? { ...person, name: `${person.name} (${person.email})` } : person,
  );
}

export const initials = ({ firstName, lastName }: Named) =>
  [firstName, lastName].map(([letter]) => letter?.toUpperCase()).join('');

export const isManager = ({ role }: { role: Role }) => role !== 'employee';

export const JOIN_CODE = /^[0-9a-f]{32}$/;
