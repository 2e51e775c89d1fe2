-- What is left of some words once the choices of a keyboard are taken out: case, accents, spaces,
-- quotes, dashes, trade marks and emoji.
create function private.as_typed(words text) returns text
language sql immutable set search_path = '' as $$
  select regexp_replace(
    replace(replace(replace(replace(
      translate(lower(normalize(translate(words, '™®©', ''), nfkd)), 'øłđðıħς', 'olddihσ'),
      'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), '&', 'and'),
    '[[:space:]''"`«»\-\u00ad\u00b7\u02b9-\u02bf\u0300-\u036f\u200b-\u2022\u202a-\u202e\u2032-\u203a\u2060-\u2069'
      || '\u2212\u2600-\u27bf\u2b00-\u2bff\u300c-\u300f\ufe00-\ufe0f\ufeff\U0001f000-\U0001faff\U000e0020-\U000e007f]',
    '', 'g'
  );
$$;

-- Words of which nothing is left, such as one emoji, must be typed as they are.
create function private.confirms(typed text, words text) returns boolean
language sql immutable set search_path = '' as $$
  select case
    when typed = words then true
    when char_length(typed) > 1000 then false
    when private.as_typed(words) = '' then btrim(typed) = btrim(words)
    else private.as_typed(typed) = private.as_typed(words)
  end;
$$;

revoke execute on function private.as_typed, private.confirms from public;

-- Its people's accounts go with it, unless they have another use.
create or replace function public.delete_company(name text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  company uuid := caller.directed_company();
  accounts uuid[] := array(select user_id from public.members where company_id = company);
begin
  perform private.require(company is not null);
  delete from public.companies where id = company and private.confirms(delete_company.name, companies.name);
  if not found then
    raise sqlstate 'PT422' using message = 'That is not the company’s name. Nothing was deleted.';
  end if;
  delete from auth.users
  where id = any (accounts)
    and not exists (select from public.members where user_id = users.id)
    and not exists (select from public.admins where user_id = users.id);
end;
$$;

create or replace function public.delete_account(email text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  account uuid := caller.account();
  me uuid := (caller.member()).id;
begin
  perform private.require(account is not null and email is not null);
  if public.is_admin() then
    raise sqlstate 'PT422' using message = 'This account runs the site, so it cannot be deleted here.';
  end if;
  perform private.require_another_director(me);
  perform private.log_about(me, 'member.left');
  delete from auth.users where id = account and private.confirms(delete_account.email, users.email);
  if not found then
    raise sqlstate 'PT422' using message = 'That is not this account’s email. Nothing was deleted.';
  end if;
end;
$$;
