"""Reads speaker labels at the start of lines, in each of the ways that scripts print them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from folkways.udfs.mining.dialogues.blocks import Block
from folkways.udfs.mining.dialogues.interviews import DASHES
from folkways.udfs.mining.dialogues.script_cues import has_office, has_title, is_formal, opens_scene
from folkways.udfs.mining.dialogues.speakers import (
    FEWEST_PLAY_LABELS,
    Label,
    is_record,
    named,
    opens_sentence,
    without_strays,
)
from folkways.udfs.mining.dialogues.speech_cues import END_MARKS, SpeechCues
from folkways.udfs.text.codepoints import members
from folkways.udfs.text.sieve import Sieve
from folkways.udfs.text.signs import has_any

CLOCK = r"[\[(#]?\d{1,2}:\d\d(?::\d\d)?(?:[.,-]\d+)?[\])#]?"
# A corpus or a court numbers its lines, or gives their times.
NUMBER = (
    rf"(?:{CLOCK}(?: ?[-–]+>? ?{CLOCK})?\s+|(?:[\[(]?\d{{1,5}}(?:\.\d{{1,3}})?[.)\]]?\s+){{1,2}}|\d{{1,4}}(?=[A-Z]))?"
)
LEAD = rf"(?:[#>*_•●○◯◎◆◇■□▲△▶▷–—-]{{1,6}} ?)?{NUMBER}"
SECOND_TITLE = r"(?:\S{2,5}\. \([^\s()]{2,8}(?: [^\s()]{2,8})?\) (?=\w))?"  # `Hon. (Dr.) Mwangi`
NAME = rf"(?P<name>{SECOND_TITLE}[^\W\d_][^\n\t:：()（）\[\]「」“”«»!?！？。，;=|{{}}<>*]{{0,119}}?)(?![^\W_])"
SHORT_NAME = r"[^\W\d_][^\s:：()（）\[\]「」“”\"«»!?！？。，,;=|/{}<>*]{0,19}?(?: [^\W_][\w.]{0,19}){0,2}?"
BRACKETS = r"[(（\[〔](?:[^()（）\[\]〔〕]|\([^()]{1,60}\)){1,200}[)）\]〕]"
ASIDE = rf"(?P<aside>(?:[ \t]*{BRACKETS}){{1,3}})"
DESCRIPTION = r"(?:, [^\n:.!?()]{1,100}?)?"
DASH = r"(?:--?|[–—―])"
CJK_NAME = r"[\u3041-\u30ff\u3400-\u9fff々][\u3041-\u30ff\u3400-\u9fff々\dA-ZＡ-Ｚ]{0,7}"

SPACED_LETTERS = Sieve({"name": [[members("[А-Я]"), *[" ", members("[а-я]")] * 2]]})

Sign = Callable[[str], object]


def _any_of(*signs: str) -> Sign:
    return lambda text: has_any(text, signs)


# Each style's pattern, preceded by a quick test that a line must pass for the pattern to be tried.
COLON = (
    _any_of(*":：︰﹕∶៖፦"),
    re.compile(
        rf"{LEAD}{NAME}[*_]{{0,2}}(?:{ASIDE}{DESCRIPTION}| {CLOCK})?[*_]{{0,2}}\s*"
        rf"(?::(?![/:]|\d\d\b(?<=\d:\d\d)|\d+(?!\d| ?[^\W\d]))|[：︰﹕∶៖፦])(?:\*\*|__)?(?:-(?!-)| [–—](?= ))?\s*"
    ),
)
PUNCTUATED: tuple[tuple[Sign, re.Pattern[str]], ...] = (
    COLON,
    (_any_of(*"】]〉"), re.compile(rf"{NUMBER}[【\[〈]{NAME}[】\]〉][:：]?\s*")),
    (_any_of(">"), re.compile(rf"{NUMBER}<\$?(?P<name>[A-Z][A-Z\d_-]{{0,7}})>\s*")),
    (
        _any_of(*"\u3000「\t", "  "),
        re.compile(
            rf"[●◆■▲]?{NUMBER}(?P<name>[^\W\d_]\u3000[^\W\d_](?=\u3000)|{SHORT_NAME}){ASIDE}?"
            r"(?:(?:[\u3000\t]|  )\s*|(?=「[^\n]*」$))"
        ),
    ),
    (
        _any_of(*"–—―", "- ", ".-"),
        re.compile(rf"{NAME}(?:{ASIDE}{DESCRIPTION})?(?:\. ?{DASH}| {DASH}(?=\s|$)|(?<![a-z]){DASH}(?= )|—)\s*"),
    ),
    # Russian plays space out the letters of a name.
    (SPACED_LETTERS.find, re.compile(rf"(?P<name>[А-ЯЁ](?: +[А-ЯЁа-яё]\b){{2,40}}){ASIDE}? ?\.\s*")),
    # Hindi is often typed with a visarga for a colon.
    (_any_of("ः"), re.compile(rf"{NAME}{ASIDE}? ?ः\s+")),
)
# Japanese and Korean assemblies put a circle before each speaker. A Korean label is an office and a name.
CIRCLES = "○◯〇◎◆●△"
CIRCLED = re.compile(
    rf"[{CIRCLES}] ?(?P<name>[^\s()（）。.]{{1,30}}(?:\s[^\s()（）。.]{{1,12}}(?=\s\s|$)"
    r"|(?<=[가-힣]) [가-힣\u3400-\u9fff]{2,12})?)"
    rf"(?:{ASIDE}\s*|\s+|$)"
)
# `名前 せりふ`, `名前。せりふ`, `名前（ト書き）せりふ` and `이름 대사`.
BARE = re.compile(rf"(?P<name>{CJK_NAME}|[가-힣]{{1,5}}\d?){ASIDE}?(?:[ 。]\s*|(?<=[)）]))")
SPACED_OUT = re.compile(r"[А-ЯЁ](?: [А-ЯЁа-яё]){2,}")
UNKNOWN = re.compile(r"(?:[\[(]?(?:[?？]{1,3}|\.\.\.|…)[\])]?) ?[:：]\s*")
LETTER_ROLE = re.compile(rf"{NUMBER}(?P<name>[^\W\d_])(?:\. ?{DASH}?|\t|  )\s*")
STANDALONE = re.compile(rf"(?:#{{1,6}} |\*\*)?(?:{CLOCK} )?{NAME}(?:\*\*)?(?:{ASIDE}{DESCRIPTION}|\s+{CLOCK})?[.。]?$")
STAMPED = re.compile(rf"^{CLOCK} |\s{CLOCK}$", re.MULTILINE)
AFTER_NAME = re.compile(r"^[\[(\d][\d:.\])]+ |(?:,| ?[(（\[]|\s+\d+:).*|\.$")
# The full stops of `Mr.` and of initials do not end the label.
RECORD_STOP = re.compile(
    rf"(?P<name>(?:(?:[A-Z][a-z]?|Mrs|Hon|Sra|Sen|Prof|[MS]R[SA]?|MM)\. |[^\W\d_][\w'’-]{{0,30}},? (?!\()){{0,15}}+"
    r"[^\W\d_][\w'’-]{0,30})"
    rf"{ASIDE}?{DESCRIPTION}\.(?: {DASH})?(?:\s+|$)"
)
WITH_INITIALS = re.compile(r"(?P<name>[А-ЯЁІЄ][\w-]{1,30} [А-ЯЁІЄ]\. ?[А-ЯЁІЄ])\.(?:, [^.!?]{1,200}\.)?(?:\s+|$)")
RECORD_OPENING = re.compile(
    r"(?:The |Le |La )?(?:[A-ZÀ-ÞА-Я]{3}|M\. |M[rms]|Se[nñ]|Sr|Dr|Hon|Chair)|[А-Я][а-я]++(?: [А-Я])?\."
)
RUN_IN = re.compile(
    r"[.?!…\"”)。？！] ?(?=((?:[^\W\d_][\w'’-]{0,20} ){0,2}[^\W\d_][\w'’-]{0,20}) ?(?:: |：)[^\"“„«»「])"
)


def split_run_ins(text: str, lines: list[Block]) -> list[Block]:
    """Splits a line before each speaker label, if it holds a whole exchange that has lost its line breaks."""
    if (":" not in text or text.count(":") < 4) and "：" not in text:
        return lines
    pieces = []
    for start, end in lines:
        if end - start > 80 and text.count(":", start, end) + text.count("：", start, end) >= 4:
            cuts = [cut for cut in RUN_IN.finditer(text, start, end) if not cut[1][0].islower()]
            names = Counter(cut[1] for cut in cuts)
            if len(cuts) >= 3 and 1 < len(names) < len(cuts):
                # The full stop in `Dr. Sari:` does not end a sentence.
                for cut in (cut for cut in cuts if cut.start() > start + 3):
                    pieces.append(Block(start, cut.start() + 1))
                    start = cut.end()
        pieces.append(Block(start, end))
    return pieces


def punctuated_labels(text: str, lines: list[Block], cues: SpeechCues) -> Iterator[list[Label]]:
    """One list of labels for each punctuated style: `Name:`, `【Name】`, `Name「`, `Name — `, `○Name` and others."""
    openings = [text[start : min(end, start + 300)] for start, end in lines]
    circled = [i for i, opening in enumerate(openings) if opening[0] in CIRCLES]
    if len(circled) >= 3 and is_record(labels := _read(text, lines, circled, CIRCLED, cues)):
        yield labels
    # An interviewer who is printed as a dash has no label.
    least = 1 if len([opening for opening in openings if opening[0] in DASHES]) >= 2 else 2
    together = "\n".join(openings)
    for sign, pattern in PUNCTUATED:
        if not sign(together):
            continue
        signed = [i for i, opening in enumerate(openings) if sign(opening)]
        labels = _read(text, lines, signed, pattern, cues) if len(signed) >= least else []
        if labels and sign is COLON[0]:
            unknown = [Label(i, "", match.end()) for i in signed if (match := UNKNOWN.match(text, *lines[i]))]
            others = [*unknown, *_examination(text, lines, cues)]
            labels = sorted({label.line: label for label in (*labels, *others)}.values())
        if len(labels) >= 3:
            labels = without_strays(labels, [label.body < lines[label.line].end for label in labels], cues)
        if labels:
            yield labels


def standalone_labels(text: str, lines: list[Block], cues: SpeechCues) -> list[Label]:
    """Names on lines of their own, as in a screenplay. One that occurs once must be printed as the others are."""
    short = [i for i, line in enumerate(lines[:-1]) if line.end - line.start <= 100 and text[line.end - 1] not in "?!,"]
    if len(short) < FEWEST_PLAY_LABELS or len({AFTER_NAME.sub("", text[slice(*lines[i])]) for i in short}) == len(
        short
    ):
        return []
    matches = {i: match for i in short if (match := STANDALONE.match(text, *lines[i]))}
    printed = Counter(match["name"].partition(",")[0].rstrip(".") for match in matches.values())
    repeated = [name for name, count in printed.items() if count > 1 and name.count(" ") < 12]
    if len(repeated) < 2 and not any(name.isupper() or is_formal(name) for name in repeated):
        return []
    labels = named([_label(i, match) for i, match in matches.items() if not opens_scene(match["name"])], cues)
    counts = Counter(label.name for label in labels)

    def recurs(label: Label) -> bool:
        name, is_stopped = label.name, text[label.body - 1] in END_MARKS
        if name.upper() == name.lower():
            return counts[name] > 1 + is_stopped and len(name) <= 20
        if name.isupper() or is_formal(name):
            return counts[name] > 1
        return name.istitle() and counts[name] > 1 + is_stopped

    regulars = [label for label in labels if recurs(label)]
    if not regulars:
        return []
    capitals, record = all(label.name.isupper() for label in regulars), is_record(regulars * 2 + labels)
    described = all(" - " in label.name for label in regulars)
    taken = {label.line for label in regulars}

    def is_rare_speaker(label: Label) -> bool:
        following = text[slice(*lines[label.line + 1])]
        if label.line - 1 in taken or label.line + 1 in taken or following.isupper():
            return False
        if capitals:
            return label.name.isupper() and label.name.count(" ") < 3
        is_unstopped = text[label.body - 1] not in END_MARKS
        if is_unstopped and (STAMPED.search(text, *lines[label.line]) or (described and " - " in label.name)):
            return True
        return record and is_unstopped and (has_title(label.name) or has_office(label.name) or bool(label.aside))

    return [label for label in labels if label.line in taken or is_rare_speaker(label)]


def record_labels(text: str, lines: list[Block], cues: SpeechCues) -> list[Label]:
    """Formal labels that end in a full stop: `The PRESIDING OFFICER.`, `M. le président.` and `ROSSI (PD).`."""
    if sum(bool(RECORD_OPENING.match(text, *line)) for line in lines) < 3:
        return []
    # A wrapped line may start with a name that ends a sentence.
    openings = [0] + [i for i, above in enumerate(lines[:-1], 1) if not _is_cut(text[slice(*above)])]
    initialled = {label.line: label for label in _read(text, lines, openings, WITH_INITIALS, cues)}
    labels = _read(text, lines, [i for i in openings if i not in initialled], RECORD_STOP, cues)
    counts = Counter(label.name for label in labels)

    def is_label(label: Label) -> bool:
        words = label.name.split()
        if any(word.isupper() and len(word) > 2 for word in words[:3]):
            if words[-1].islower():
                return has_office(label.name) and (counts[label.name] > 1 or words[-1] == "tempore")
            return len(words) == 1 or is_formal(label.name) or label.name.isupper() or counts[label.name] > 1
        if has_title(label.name):
            return "," not in label.name and (not words[-1].islower() or is_formal(words[-1]))
        is_known = counts[label.name] > 1 or (len(words) == 1 and has_office(label.name))
        return is_known and label.name.istitle() and label.body < lines[label.line].end

    labels = sorted([*filter(is_label, labels), *initialled.values()])
    return labels if labels and is_record(labels) else []


def bare_labels(text: str, lines: list[Block], cues: SpeechCues) -> list[Label]:
    """Chinese, Japanese and Korean names with only a space or a full stop after them. They must open most lines."""
    likely = [i for i, line in enumerate(lines) if "\u3041" <= text[line.start] <= "힣"]
    if len(likely) < 6 or 2 * len({text[lines[i].start] for i in likely}) > len(likely) + 2:
        return []
    labels = _read(text, lines, likely, BARE, cues)
    counts = Counter(label.name for label in labels if label.body < lines[label.line].end)
    regulars = sum(count for count in counts.values() if count > 1)
    if regulars < max(6, 0.6 * len(likely)):
        return []
    labels = [label for label in labels if label.name in counts and not opens_sentence(label.name, cues)]
    return [label for label in labels if counts[label.name] > 1 or counts.total() >= 0.9 * len(likely)]


def _read(text: str, lines: list[Block], indexes: list[int], pattern: re.Pattern[str], cues: SpeechCues) -> list[Label]:
    labels: list[Label] = []
    for i in indexes:
        if match := pattern.match(text, *lines[i]):
            labels.append(_label(i, match))
        elif i and pattern is COLON[1] and _is_left_open(text[slice(*lines[i - 1])]):
            # A long label is wrapped inside its brackets.
            match = pattern.match(text, lines[i - 1].start, lines[i].end)
            if match and not (labels and labels[-1].line == i - 1):
                labels.append(_label(i - 1, match))
    return named(labels, cues) if labels else []


def _is_cut(line: str) -> bool:
    return len(line) > 40 and (line[-1].islower() or line[-1] == ",")


def _is_left_open(line: str) -> bool:
    return line.count("(") + line.count("[") > line.count(")") + line.count("]")


def _label(line: int, match: re.Match[str]) -> Label:
    name = " ".join(match["name"].replace("\u3000", "").split()).strip(" .,_")
    if SPACED_OUT.fullmatch(name):
        name = "".join(f" {letter}" if letter.isupper() else letter for letter in name.split()).lstrip()
    return Label(line, name, match.end(), (match.groupdict().get("aside") or "").strip())


def _examination(text: str, lines: list[Block], cues: SpeechCues) -> list[Label]:
    """The `Q.` and `A.` of a court record, whose other speakers have colons. A quiz's options have more letters."""
    labels = [_label(i, match) for i, line in enumerate(lines) if (match := LETTER_ROLE.match(text, *line))]
    roles = [label for label in labels if label.name.isupper() and cues.is_role(label.name)]
    return roles if len({label.name for label in roles}) == 2 and len(roles) >= 0.9 * len(labels) else []
