// What a register's heading says that its column holds.
import { withoutAccents } from '../../../questions/marking/offers';
import { plainHeading } from '../sheet/headings';

export interface Heading {
  holds: 'name' | 'given' | 'middle' | 'particle' | 'surname' | 'second-surname' | 'group' | 'role' | 'id';
  /** Where a register has several such columns, the lowest is the one that is shown. */
  rank: number;
  isSurnameFirst?: boolean;
}

export const PLAIN = 0;
const [PREFERRED, LEGAL] = [1, 2];

function anyOf(words: string): RegExp {
  return new RegExp(`^(${withoutAccents(words).replaceAll(' ', '|')})$`);
}

const GIVEN = anyOf(
  'first firstname forenames? given givenname fname prenoms? vornamen? voorna(am|men) imię imiona förnamn fornavn etunimi keresztnév prenume pila próprio primeiro имя ім',
);
const SURNAME = anyOf(
  'last lastname surnames? family familyname lname famille nachname familienname zuname apellidos? cognoms? cognome sobrenome apelidos? último achternaam nazwisko efternamn etternavn efternavn sukunimi vezetéknév příjmení priezvisko prezime familie soyadı? επώνυμο фамилия прізвище cyfenw sloinne',
);
/** A whole name when it is alone, and otherwise whichever part has no column of its own. */
const NAME = anyOf(
  'names? fullname noms? nombres? nome naam namn navn nimi név nume jméno meno ime adı όνομα ονοματεπώνυμο фио піб enw ainm nominativo 姓名 氏名 名前 이름 الاسم',
);
const PUPIL = anyOf(
  'students? pupils? learners? child children participants? members? eleves? etudiante?s? apprenants? schulers? schulerin(nen)? alumn[oa]s? estudiantes? alunn[oaie] student[ei] alun[oa]s? leerling(en)? uczeń ucznia elev oppilas ученик учень',
);
const FILLER = anyOf(
  's your christian in of the and full display sortable complet completo vollständiger volledige de del dell do du des d l et y e und en i я och og',
);
const QUALIFIER = anyOf('preferred chosen known as goes by usage usuel preferido legal official naissance');
const NICKNAME = /^(nick ?name|known as|goes by|alias|rufname|spitzname|roepnaam|surnom|apodo|soprannome)$/;

const OTHERS: [RegExp, Heading['holds'], number?][] = [
  [/^(legal )?middle( names?| initial)?$|^(zweiter vorname|segundo nombre|drugie imie)$/, 'middle'],
  [/^(tussenvoegsels?|voorvoegsels?)$/, 'particle'],
  [/^(primer apellido|apellido (1|paterno))$/, 'surname'],
  [/^(segundo apellido|apellido (2|materno))$/, 'second-surname'],
  [
    /^(class(es| name| code)?|sections?( name)?|teaching group|set|period|expression|classe( de rattachement)?|klasse|klass?a?|clase|turma|luokka|trida|класс?)$/,
    'group',
  ],
  [
    /^((reg|registration|tutor|form)( group| form)?|home ?room|groups?|groupes?|gruppe|grupo|gruppo|groep|curso|sezione|division)$/,
    'group',
    1,
  ],
  [/^(roles?|rolle|rol|ruolo)$/, 'role'],
  [/^(e-?mail( address)?|(student |sis user )?id|student number|upn|username)$/, 'id'],
];

export function headingOf(cell: string): Heading | undefined {
  const plain = withoutAccents(plainHeading(cell));
  const other = OTHERS.find(([sign]) => sign.test(plain));
  if (other) return { holds: other[1], rank: other[2] ?? PLAIN };
  if (NICKNAME.test(plain)) return { holds: 'given', rank: PREFERRED };
  const all = plain.split(/[^\p{L}\d]+/u).filter((word) => word && !FILLER.test(word));
  const words = all.filter((word) => !QUALIFIER.test(word));
  const placeOf = (kind: RegExp): number => words.findIndex((word) => kind.test(word));
  if (
    words.length === 0 ||
    !words.every((word) => [GIVEN, SURNAME, NAME, PUPIL].some((kind) => kind.test(word)))
  )
    return undefined;
  const rank =
    all.length === words.length ? PLAIN : /legal|official|naissance/.test(plain) ? LEGAL : PREFERRED;
  const [given, surname, name] = [placeOf(GIVEN), placeOf(SURNAME), placeOf(NAME)];
  if (given >= 0 && surname >= 0) return { holds: 'name', rank, isSurnameFirst: surname < given };
  // "Nom et prénom" and "Apellidos y nombre" are both parts, where "Last name" and "Nom de famille" are one.
  const isPart = /\b(first|last|given|family) name|famil+e|pila|proprio|primeiro|ultimo/.test(plain);
  if (name >= 0 && Math.max(given, surname) >= 0 && !isPart)
    return { holds: 'name', rank, isSurnameFirst: given >= 0 ? name < given : surname < name };
  if (given >= 0 || surname >= 0) return { holds: given >= 0 ? 'given' : 'surname', rank };
  return { holds: rank === PREFERRED ? 'given' : 'name', rank };
}

export function isOfNames(heading: Heading | undefined): boolean {
  return heading?.holds === 'name' || heading?.holds === 'given' || heading?.holds === 'surname';
}
