import { Document, Link, Page, Path, Svg, Text, View } from '@react-pdf/renderer';
import type { Change } from '../../../src/domain/assessment/outlook.ts';
import { NO_OPPORTUNITIES, type PrintSheet } from '../../../src/domain/assessment/print-sheet.ts';
import { RETAKE_CAVEAT, signed, type Movement } from '../../../src/domain/assessment/retake.ts';
import { logoPath } from '../../../src/lib/logo.ts';
import { site } from '../../../src/site.ts';
import { palette } from '../palette.ts';
import { styles } from './styles.ts';

interface Props {
  sheet: PrintSheet;
}

const wine = { color: palette.wine };
const green = { color: palette.green };

export function ReportDocument({ sheet, disclaimerUrl }: Props & { disclaimerUrl: string }) {
  return (
    <Document title={`${sheet.name}: best-case report`} author={site.name} language="en-US">
      <Page size="LETTER" style={styles.page} wrap={false}>
        <Header sheet={sheet} badge="BEST-CASE" />
        <Overall sheet={sheet} />
        <Categories sheet={sheet} />
        <Opportunities sheet={sheet} />
        <Text style={styles.footer}>
          {sheet.disclaimer}{' '}
          <Link src={disclaimerUrl} style={wine}>
            Read the full Disclaimer.
          </Link>
        </Text>
      </Page>
      <ThenAndNow sheet={sheet} />
    </Document>
  );
}

/** The longest name allowed must still leave the report on one page. */
const NAME_SIZES = { short: 28, long: 18, longest: 13 };

function Header({ sheet, badge }: Props & { badge: string }) {
  return (
    <>
      <View style={styles.masthead}>
        <Svg width={20} height={20} viewBox="0 0 32 32">
          <Path d={logoPath} fill={palette.wine} fillRule="evenodd" />
        </Svg>
        <Text style={styles.brand}>{site.name}</Text>
        {sheet.sample && (
          <Text style={[styles.badge, { backgroundColor: palette.ink }]}>SAMPLE</Text>
        )}
        <Text style={styles.badge}>{badge}</Text>
      </View>
      <Text style={[styles.name, { fontSize: NAME_SIZES[sheet.nameLength] }]}>{sheet.name}</Text>
      <Text style={[styles.muted, { fontSize: sheet.hasLongByline ? 8 : 10 }]}>{sheet.byline}</Text>
    </>
  );
}

function Overall({ sheet: { overall, typicalLine } }: Props) {
  return (
    <View style={styles.overall}>
      <View style={styles.figures}>
        <View>
          <Text>Your score today, out of 100</Text>
          <Text style={[styles.figure, wine]}>{overall.current.toFixed(1)}</Text>
        </View>
        <View>
          <Text>Best case with {site.name}</Text>
          <Text style={[styles.figure, green]}>{overall.projected.toFixed(1)}</Text>
        </View>
        <View>
          <Text>Estimated lift</Text>
          <Text style={[styles.figure, green]}>+{overall.lift.toFixed(1)}</Text>
        </View>
      </View>
      <Bar change={overall} height={9} />
      <Text style={styles.typical}>{typicalLine}</Text>
    </View>
  );
}

function Categories({ sheet }: Props) {
  return (
    <>
      <TableHeading
        title="Scores by category"
        columns={['Today', 'Typical', 'Best case', 'Lift']}
      />
      {sheet.rows.map((row) => (
        <View key={row.id} style={[styles.line, styles.row]}>
          <Text style={styles.category}>{row.label}</Text>
          <View style={styles.grow}>
            <Bar change={row} height={6} />
          </View>
          <Text style={[styles.cell, wine]}>{row.current}</Text>
          <Text style={styles.cell}>{row.typical}</Text>
          <Text style={[styles.cell, green]}>{row.projected}</Text>
          <Text style={[styles.cell, green]}>+{row.lift}</Text>
        </View>
      ))}
    </>
  );
}

function Opportunities({ sheet }: Props) {
  return (
    <>
      <View style={styles.heading}>
        <Text style={styles.headingText}>Top Opportunities</Text>
      </View>
      {sheet.opportunities.length === 0 && <Text style={styles.typical}>{NO_OPPORTUNITIES}</Text>}
      {sheet.opportunities.map((row, index) => (
        <View key={row.id} style={styles.line}>
          <Text style={styles.rank}>{index + 1}</Text>
          <View style={styles.opportunity}>
            <Text>{row.label}</Text>
            <Text style={green}>{`${row.current} → ${row.projected} (+${row.lift})`}</Text>
          </View>
          <Text style={styles.grow}>{row.advice}</Text>
        </View>
      ))}
    </>
  );
}

/** A page of its own, since the longest name already fills the first. */
function ThenAndNow({ sheet }: Props) {
  const { retake } = sheet;
  if (!retake) return null;
  const figures = [
    [`Then, ${retake.date}`, retake.overall.before, styles.muted],
    ['Projected then', retake.overall.projected, green],
    [`Now, ${sheet.date}`, retake.overall.now, wine],
  ] as const;

  return (
    <Page size="LETTER" style={styles.page} wrap={false}>
      <Header sheet={sheet} badge="THEN AND NOW" />
      <View style={styles.overall}>
        <View style={styles.figures}>
          {figures.map(([label, score, color]) => (
            <View key={label}>
              <Text>{label}</Text>
              <Text style={[styles.figure, color]}>{score.toFixed(1)}</Text>
            </View>
          ))}
        </View>
        <Text>{retake.verdict}</Text>
      </View>
      <TableHeading title="Change by category" columns={['Then', 'Projected', 'Now', 'Change']} />
      {retake.rows.map((row) => (
        <MovementLine key={row.id} {...row} />
      ))}
      <Text style={[styles.typical, styles.muted]}>{RETAKE_CAVEAT}</Text>
    </Page>
  );
}

function MovementLine({ label, before, projected, now, change }: Movement & { label: string }) {
  return (
    <View style={styles.line}>
      <Text style={styles.grow}>{label}</Text>
      <Text style={[styles.cell, styles.muted]}>{before}</Text>
      <Text style={[styles.cell, green]}>{projected}</Text>
      <Text style={[styles.cell, wine]}>{now}</Text>
      <Text style={styles.cell}>{signed(change)}</Text>
    </View>
  );
}

function TableHeading({ title, columns }: { title: string; columns: string[] }) {
  return (
    <View style={styles.heading}>
      <Text style={styles.headingText}>{title}</Text>
      {columns.map((label) => (
        <Text key={label} style={[styles.cell, styles.muted, { fontSize: 8.5 }]}>
          {label}
        </Text>
      ))}
    </View>
  );
}

function Bar({ change, height }: { change: Change; height: number }) {
  return (
    <View style={[styles.track, { height }]}>
      <View style={{ width: `${change.current}%`, backgroundColor: palette.wine }} />
      <View style={{ width: `${change.lift}%`, backgroundColor: palette.gain }} />
    </View>
  );
}
