import type { ReactNode } from 'react';
import { TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { PAGE_SIZES, type List } from './use-list.ts';

export function ListFilters({
  list,
  searches,
  children,
}: {
  list: List;
  searches: string;
  children?: ReactNode;
}) {
  return (
    <div className="list-filters">
      <TextField
        name="search"
        label="Search"
        type="search"
        required={false}
        autoComplete="off"
        placeholder={searches}
        value={list.typed}
        onChange={(event) => list.type(event.target.value)}
      />
      {children}
      <SelectField
        name="size"
        label="Rows per page"
        required={false}
        value={list.size}
        options={PAGE_SIZES.map((size) => [String(size), String(size)])}
        onChange={(event) => list.set('size', event.target.value)}
      />
    </div>
  );
}

interface FilterProps {
  list: List;
  name: string;
  label: string;
  options: [value: string, label: string][];
}

export function Filter({ list, name, label, options }: FilterProps) {
  return (
    <SelectField
      name={`filter-${name}`}
      label={label}
      required={false}
      value={list.get(name)}
      options={[['', 'All'], ...options]}
      onChange={(event) => list.set(name, event.target.value)}
    />
  );
}
