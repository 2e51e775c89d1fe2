import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { cleanLine } from '../../../domain/text.ts';
import { TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { PAGE_SIZES, type List } from './use-list.ts';

const TYPING_PAUSE_MS = 250;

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
      <SearchBox list={list} placeholder={searches} />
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

function SearchBox({ list, placeholder }: { list: List; placeholder: string }) {
  const [typed, setTyped] = useState(list.search);
  const [seen, setSeen] = useState(list.search);
  // Back and Forward change the search from outside.
  if (seen !== list.search) {
    setSeen(list.search);
    if (cleanLine(typed) !== list.search) setTyped(list.search);
  }

  const apply = useEffectEvent(() => {
    if (cleanLine(typed) !== list.search) list.set('q', cleanLine(typed), { replace: true });
  });
  useEffect(() => {
    const timer = setTimeout(() => apply(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      name="search"
      label="Search"
      type="search"
      required={false}
      autoComplete="off"
      placeholder={placeholder}
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
    />
  );
}
