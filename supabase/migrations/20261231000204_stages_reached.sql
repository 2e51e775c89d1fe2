-- A person's answers say whether they know a stage as it now is. Only a note can say that they knew it
-- as it was, before an edit put more into it: { "RESTAURANT_ID server 1": the time, as a phone gives it }.
-- Like an answer, it is the word of their own phone, and it counts only while their answers bear it out.
alter table public.members add column stages_reached jsonb not null default '{}';

create function public.note_stage(restaurant uuid, track text, stage integer) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require(restaurant in (select caller.restaurants()));
  if (track in ('server', 'bartender', 'runner') and stage between 1 and 3) is not true then
    perform private.refuse('unknown_stage', 'Choose a stage from the list.');
  end if;
  update public.members
  set stages_reached = jsonb_build_object(concat_ws(' ', restaurant, track, stage), round(extract(epoch from now()) * 1000))
    || stages_reached
  where id = (caller.member()).id;
end;
$$;

revoke execute on function public.note_stage from public, anon;
grant execute on function public.note_stage to authenticated;
