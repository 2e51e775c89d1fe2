import { t } from '@lingui/core/macro';
import type { Listing } from '../../domain/menu/served-items.ts';
import { entriesIn } from '../../domain/reference/entry.ts';
import { goesWith } from '../../domain/reference/goes-with.ts';
import { regionOf } from '../../domain/reference/regions.ts';
import { styleOf, styleOfGrape, styleOfRegion } from '../../domain/reference/wine-style.ts';
import { entryNote, grapeNote, regionNote, type Note } from '../words/reference/notes.ts';

/** What the reference adds to an item. It keeps quiet wherever the restaurant has spoken. */
export function GeneralKnowledge({ item }: { item: Listing }) {
  return item.kind === 'wine' ? <OfWine wine={item} /> : <OfTerms item={item} />;
}

function OfWine({ wine }: { wine: Listing }) {
  const [style, region] = [styleOf(wine), regionOf(wine)];
  const notes = [style?.grape && grapeNote(style.grape), region && regionNote(region)].filter(
    (note) => note !== undefined,
  );
  // What is said of a grape or a place is said of its usual colour, and a red Sancerre is not that.
  const [ofGrape, ofRegion] = [
    style?.grape && styleOfGrape(style.grape),
    region && styleOfRegion(region),
  ];
  const [line] = [
    style?.grape && ofGrape?.colour === style.colour && grapeNote(style.grape),
    region &&
      (ofRegion ? ofRegion.colour === style?.colour : !style || style.colour === 'red') &&
      regionNote(region),
  ].flatMap((note) => (note && !wine.description && !wine.tableLine ? note : []));
  const sayings = wine.pronunciation ? [] : notes.filter(({ saying }) => saying);
  const fare = style && wine.pairings.length === 0 && goesWith(style);
  if (!line && sayings.length === 0 && !fare) return null;

  return (
    <div className="general">
      <p className="eyebrow">{t`General knowledge`}</p>
      {line && <p className="table-line">{line.line}</p>}
      {sayings.map((note) => (
        <p key={note.name}>
          {note.name} <Saying {...note} />
        </p>
      ))}
      {fare && <p>{fare === 'redMeat' ? t`Good with red meat.` : t`Good with seafood.`}</p>}
    </div>
  );
}

function OfTerms({ item }: { item: Listing }) {
  return entriesIn(item)
    .map(entryNote)
    .map((note) => {
      const { name } = note;
      return (
        <details key={name} className="general">
          <summary>{t`What is ${name}?`}</summary>
          <p>
            {!item.pronunciation && <Saying {...note} />} {note.line}
          </p>
          <TermCaution />
        </details>
      );
    });
}

export function TermCaution() {
  return <p className="small">{t`General knowledge. Our own recipe may differ.`}</p>;
}

export function Saying({ saying }: Note) {
  return saying && <em className="saying">{saying}</em>;
}
