-- Beside the log of answers, what it comes to. Only the server's functions write a state, from the
-- log, by the rules in src/domain/training/study-state.ts. Emptying both tables loses nothing.

create table public.learners (
  member_id uuid primary key,
  company_id uuid not null,
  -- The version of the rules that made the state, the last answer that it holds, and how many that makes.
  rules integer not null,
  settled_number bigint not null default 0,
  settled_count integer not null default 0,
  totals json,
  unique (company_id, member_id),
  foreign key (company_id, member_id) references public.members (company_id, id) on delete cascade
);

create table public.fact_states (
  member_id uuid not null,
  company_id uuid not null,
  fact text not null,
  -- Passed on unread, which json does faster than jsonb.
  state json not null,
  primary key (member_id, fact),
  foreign key (company_id, member_id) references public.learners (company_id, member_id) on delete cascade
);

create index on public.fact_states (company_id, member_id, fact);

alter table public.learners enable row level security;
alter table public.fact_states enable row level security;

-- These three have no search path of their own, so that they are inlined and cost nothing.

-- An answer that no clock could have given counts nowhere.
create function private.counts(answer public.answers) returns boolean
language sql immutable as $$
  select answer.day between '1970-01-01' and '2099-12-31' and pg_catalog.isfinite(answer.answered_at);
$$;

-- As `sync_answers` gives it to a phone.
create function private.as_sent(answer public.answers) returns json
language sql stable as $$
  select pg_catalog.json_build_object(
    'number', answer.number, 'id', answer.id, 'fact', answer.fact, 'version', answer.version,
    'outcome', answer.outcome, 'at', pg_catalog.round(extract(epoch from answer.answered_at) * 1000), 'day', answer.day
  );
$$;

-- Null where the fact is a section's.
create function private.item_of(fact text) returns uuid
language sql immutable as $$
  select case when fact like '________-____-____-____-____________:%'
    and pg_catalog.translate(pg_catalog.left(fact, 36), '0123456789abcdef', '') = '----'
  then pg_catalog.left(fact, 36)::uuid end;
$$;

-- The last answer that a person's state holds. A state made by other rules holds none.
create function private.settled_number(member uuid, rules integer) returns bigint
language sql stable set search_path = '' as $$
  select coalesce(max(settled_number), 0) from public.learners
  where member_id = member and learners.rules = settled_number.rules;
$$;

create function private.last_number(member uuid) returns bigint
language sql stable set search_path = '' as $$
  select coalesce((select number from public.answers where member_id = member order by member_id desc, number desc limit 1), 0);
$$;

-- The next 50 people, in order, whose state lags their log.
create function public.learners_behind(rules integer, after_member uuid default null) returns uuid[]
language sql stable security definer set search_path = '' as $$
  select array(
    select id from public.members
    where status = 'active' and (after_member is null or id > after_member)
      and private.settled_number(id, rules) < private.last_number(id)
    order by id limit 50
  );
$$;

create index items_reworded on public.items (company_id, lower(name)) where former_wording <> '[]';

-- The next 10,000 answers that a person's state lacks, with the state of the facts that they are on.
create function public.study_backlog(member uuid, rules integer) returns json
language sql stable security definer set search_path = '' as $$
  with learner as (
    select company_id, private.settled_number(id, rules) as settled_number, private.last_number(id) as last_number
    from public.members where id = member
  ),
  page as (
    select answers as answer, number, fact from public.answers
    where member_id = member and number > (select settled_number from learner) order by number limit 10000
  ),
  facts as (select distinct fact from page)
  select json_build_object(
    'state', json_build_object(
      'rules', rules, 'number', settled_number,
      'totals', (select totals from public.learners where learner.settled_number > 0 and member_id = member),
      'facts', array(
        select json_build_array(fact, state) from public.fact_states
        where settled_number > 0 and member_id = member and fact in (select fact from facts)
      )
    ),
    'answers', array(select private.as_sent(answer) from page where private.counts(answer)),
    'through', (select case when count(*) < 10000 then last_number else max(number) end from page),
    'last_number', last_number,
    -- One dish on two menus is taught as one, so a namesake's rewordings count too.
    'rewordings', array(
      select distinct jsonb_build_array(items.id, edge)
      from public.items
      join public.items namesake on namesake.company_id = items.company_id and lower(namesake.name) = lower(items.name)
      cross join jsonb_array_elements(namesake.former_wording) entry
      cross join lateral (values (entry -> 'since'), (entry -> 'until')) edges (edge)
      where items.id in (select private.item_of(fact) from facts) and items.company_id = learner.company_id
        and namesake.former_wording <> '[]'
    )
  )
  from learner;
$$;

-- For replaying the facts on which an answer came late.
create function public.answers_on(member uuid, facts text[], through bigint) returns json
language sql stable security definer set search_path = '' as $$
  select to_json(array(
    select private.as_sent(answers) from public.answers
    where member_id = member and number <= through and fact = any (facts) and private.counts(answers)
  ));
$$;

-- Moves a state on from `after_number`. It answers false, and does nothing, if another run got there first.
create function public.save_study_state(member uuid, after_number bigint, state json) returns boolean
language plpgsql security definer set search_path = '' as $$
declare
  made_by integer := state ->> 'rules';
  through bigint := state ->> 'number';
  company uuid;
begin
  insert into public.learners (member_id, company_id, rules)
  select id, company_id, made_by from public.members where id = member on conflict do nothing;

  update public.learners
  set
    rules = made_by, settled_number = through, totals = state -> 'totals',
    settled_count = case when after_number > 0 then settled_count else 0 end
      + (select count(*) from public.answers where member_id = member and number > after_number and number <= through)
  where member_id = member and after_number = case when rules = made_by then settled_number else 0 end
  returning company_id into company;
  if not found then
    return false;
  end if;

  delete from public.fact_states where after_number = 0 and member_id = member;
  insert into public.fact_states (member_id, company_id, fact, state)
  select member, company, entry ->> 0, entry -> 1 from json_array_elements(save_study_state.state -> 'facts') entry
  on conflict (member_id, fact) do update set state = excluded.state;
  return true;
end;
$$;

-- A person's state as it is stored, but for the items that are gone: last year's specials cost nothing.
create function public.study_state(member uuid, rules integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  learner public.learners;
begin
  select * into learner from public.learners where member_id = member;
  return json_build_object(
    'rules', coalesce(learner.rules, study_state.rules),
    'number', coalesce(learner.settled_number, 0),
    'totals', learner.totals,
    'facts', array(
      select json_build_array(fact, state) from public.fact_states
      where member_id = member and (
        fact not like '________-____-____-____-____________:%' or left(fact, 36) in (
          select items.id::text from public.menus join public.items on menu_id = menus.id
          where menus.company_id = learner.company_id
        )
      )
    )
  );
end;
$$;

-- A member, and their state unless it has to be brought up to date first.
create function private.with_state(them public.members, rules integer) returns json
language sql stable set search_path = '' as $$
  select json_build_object('member', them, 'state', case
    when private.settled_number(them.id, rules) >= private.last_number(them.id) then public.study_state(them.id, rules)
  end);
$$;

create function public.own_study_state(rules integer) returns json
language plpgsql stable security definer set search_path = '' as $$
declare
  me public.members := caller.member();
begin
  perform private.require(me.id is not null);
  return private.with_state(me, rules);
end;
$$;

create function private.staff_at(restaurant uuid) returns setof public.members
language sql stable set search_path = '' as $$
  select members.* from public.members join public.assignments on member_id = members.id
  where restaurant_id = restaurant and status = 'active' and assignments.is_active;
$$;

create function public.team_study_states(restaurant uuid, rules integer, page_size integer, after_member uuid default null)
returns json
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_json(array(
    select private.with_state(them, rules) from (
      select them from private.staff_at(restaurant) them
      where after_member is null or id > after_member order by id limit least(page_size, 100)
    ) page
  ));
end;
$$;

-- From the log itself: the last few days of it are as long after a year as after a fortnight. The
-- planner overrates it on a long log, and would spend ten times its running time compiling it.
create function public.team_misses(restaurant uuid, days integer) returns json
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  since date := (select (now() at time zone time_zone)::date - least(days, 31) from public.restaurants where id = restaurant);
begin
  perform private.require(restaurant in (select caller.managed_restaurants()));
  return to_json(array(
    select json_build_object('fact', fact, 'version', version, 'asked', count(*), 'misses', count(*) filter (where outcome = 'wrong'))
    from private.staff_at(restaurant) them
    cross join lateral (
      select fact, version, outcome from public.answers
      where member_id = them.id and day > since and outcome <> 'shown' and private.counts(answers)
      -- Keeps the planner to the index, one person at a time.
      offset 0
    ) asked
    group by fact, version having bool_or(outcome = 'wrong') order by fact
  ));
end;
$$;

-- Which of the caller's answers the log holds. A phone asks when its state may hide one that it sent.
create function public.stored_answers(ids uuid[]) returns uuid[]
language plpgsql stable security definer set search_path = '' as $$
declare
  me uuid := (caller.member()).id;
begin
  perform private.require(me is not null);
  return array(select id from public.answers where id = any (ids) and member_id = me);
end;
$$;

revoke execute on function
  private.counts, private.as_sent, private.item_of, private.settled_number, private.last_number,
  private.with_state, private.staff_at
from public;
revoke execute on function
  public.learners_behind, public.study_backlog, public.answers_on, public.save_study_state, public.study_state
from public, anon, authenticated;
grant execute on function
  public.learners_behind, public.study_backlog, public.answers_on, public.save_study_state, public.study_state
to service_role;
revoke execute on function public.own_study_state, public.team_study_states, public.team_misses, public.stored_answers
from public, anon;
grant execute on function public.own_study_state, public.team_study_states, public.team_misses, public.stored_answers
to authenticated;
