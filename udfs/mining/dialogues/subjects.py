"""Reads who a sentence of narration is about: the subject of `said the king`, `娘が聞いた` or `少平抬起头，说`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from folkways.udfs.mining.dialogues.speech_cues import SpeechCues
from folkways.udfs.text.characters import fold, is_unspaced
from folkways.udfs.text.lexicon import Hit

PRONOUN = ""
"""The subject is a third-person pronoun, or is left out."""
_LETTERS = r"""[^\s\d.,;:!?…"“”„«»'‘’()\[\]—–―*#_/،؛؟।-]+"""
WORD = re.compile(rf"(?:Mrs?|Ms|Dr|Sra?|St|[A-Z])\.(?= \w)|[lL]['’]|['’]s\b|{_LETTERS}(?:(?:-|['’](?!s\b)){_LETTERS})*")
CLAUSE_END = re.compile(r"[,;:，、；：،(（]|[—–―]|--|……")
SHORT_NOUN = re.compile(r"[おご]?[一-鿿々ァ-ヺー・A-ZＡ-Ｚ]+(?:さん|さま|ちゃん|くん|たち|ども)?$")
HAN = re.compile("[一-鿿]")
AFTER_SENTENCE = re.compile("(?<=[\n。！？”」])")
IN_SENTENCE = re.compile(r'(?<=[^\W\d_,]. )(?<![.!?:"”»] )')
WORD_EDGE = re.compile(r"\b")
NEARBY_CHARS = 4000
"""How far from a tag its name is looked for again."""
NOT_NAME = frozenset({"verb", "aside", "addressee", "third", "narrator", "possessive"})


class Word(NamedTuple):
    """A word of a sentence, with the pack's lists that it is in."""

    text: str
    labels: frozenset[str]


class Subjects:
    """Finds subjects in one page. What the rest of the page does with a word decides whether it is a name."""

    def __init__(self, text: str, cues: SpeechCues) -> None:
        self._text, self._cues, self._near = text, cues, ""

    def of(self, sentence: str, at: int, follows_speech: bool = False) -> str | None:
        """The subject of a sentence near offset `at`: a name, `PRONOUN`, or None if it is not known.

        A tag that follows speech has its subject first. Any other sentence is read from its last clause backwards.
        """
        clauses = self._clauses(sentence, at)
        found = None
        order = range(min(len(clauses), 2)) if follows_speech else reversed(range(len(clauses)))
        for index in order:
            name = self._in_clause(clauses[index], index == 0, follows_speech and index == 0)
            if name and not follows_speech and self._is_disputed(name, clauses[: index + 1]):
                return None
            if name or (name == PRONOUN and follows_speech):
                return name
            # A pronoun or a gap takes its meaning from an earlier clause, so it is unknown if that one is.
            found = name if name == PRONOUN or not self._has_verb(clauses[index]) else None
            if follows_speech and self._has_verb(clauses[index]):
                break
        return found

    def all_of(self, sentence: str, at: int) -> list[str]:
        """The named subjects of all the sentence's clauses."""
        clauses = self._clauses(sentence, at)
        return [name for index, clause in enumerate(clauses) if (name := self._in_clause(clause, index == 0, False))]

    def _clauses(self, sentence: str, at: int) -> list[str]:
        self._near = self._text[max(0, at - NEARBY_CHARS) : at + NEARBY_CHARS]
        return [clause for part in CLAUSE_END.split(sentence) if (clause := part.strip(" \n\u200b-*_.!?。！？'‘’"))]

    def _is_disputed(self, name: str, clauses: list[str]) -> bool:
        """Whether the subject of the last clause only acts, while someone else speaks in the clause before."""
        if len(clauses) < 2 or any(hit.label == "verb" for hit in self._cues.tag_words.find(clauses[-1])):
            return False
        return self._has_verb(clauses[-2]) and self._in_clause(clauses[-2], len(clauses) == 2, False) not in (
            None,
            name,
        )

    def _has_verb(self, clause: str) -> bool:
        return bool(self._cues.verbs.find(clause))

    def _in_clause(self, clause: str, opens: bool, follows_speech: bool) -> str | None:
        unspaced = is_unspaced(clause[0]) or is_unspaced(clause[-1])
        marks = self._cues.speech.subject_marks
        if marks and ((name := self._marked(clause, unspaced)) is not None or unspaced):
            return name
        return self._unspaced(clause, opens) if unspaced else self._spaced(clause, follows_speech)

    def _marked(self, clause: str, unspaced: bool) -> str | None:
        """The noun before a particle such as Japanese は, Korean 가 or Hindi ने."""
        marks = "|".join(map(re.escape, self._cues.speech.subject_marks))
        for mark in re.finditer(f"(?:{marks})" + ("" if unspaced else r"(?!\S)"), clause):
            before = clause[: mark.start()].rstrip()
            hits = self._cues.tag_words.find(before)
            last = [hit for hit in hits if hit.end == len(before)]
            labels = {hit.label for hit in last}
            if unspaced:
                run = SHORT_NOUN.search(before)
                name = max([run[0] if run else "", *(before[hit.start :] for hit in last)], key=len)
            else:
                name = before[last[0].start :] if last else before.rpartition(" ")[2]
            if last and len(last[0].term) == len(name):
                if "third" in labels:
                    return PRONOUN
                if labels & {"aside", "verb"}:
                    continue
            speaks = mark.end() == len(clause) or self._has_verb(clause[mark.end() :])
            is_first = len(before) - len(name) <= 2
            recurs = self._near.count(name) > 1
            is_person = labels & {"person", "narrator"} or name.endswith(("さん", "さま", "ちゃん", "くん"))
            if "narrator" in labels and not unspaced:
                return self._cues.speech.narrator[0]
            if name and (is_person or speaks + is_first + recurs >= 2):
                return name
        return None

    def _unspaced(self, clause: str, opens: bool) -> str | None:
        """The name that opens a clause in a script without spaces."""
        hits, start = self._cues.tag_words.find(clause), 0
        for hit in hits:
            if clause[start : hit.start].strip() == "" and hit.label in ("aside", "article"):
                start = hit.end
        hits = [hit for hit in hits if hit.start >= start]
        first = {hit.label: hit for hit in hits if hit.start == start}
        if "person" not in first:
            owned = any(hit.label == "possessive" and hit.start <= start + 2 for hit in hits)
            after = [hit for hit in hits if hit.label == "person" and hit.start <= start + 2]
            if first.keys() & {"third", "narrator"} and after:
                return after[0].term
            if "narrator" in first and not owned:
                return first["narrator"].term
            if start == len(clause) or first.keys() & NOT_NAME:
                return PRONOUN
        is_said = any(hit.label == "verb" and hit.start == start + 1 for hit in hits)
        if is_said and opens and HAN.match(clause, start) and self._near.count(clause[start]) > 2:
            return clause[start]
        stop = next((hit for hit in hits if hit.label in NOT_NAME and hit.start >= start + 2), None)
        head = clause[start : stop.start if stop else len(clause)].partition(" ")[0]
        people = [hit for hit in hits if hit.label == "person" and hit.end <= start + len(head)]
        name = self._name_in(head, opens, stop, [hit.end - start for hit in people if hit.start <= start + 3])
        owner = next((hit for hit in hits if hit.label == "possessive"), None)
        if owner and name and owner.start == start + len(name):
            owned_person = next((hit for hit in hits if hit.label == "person" and hit.start == owner.end), None)
            return clause[start : owned_person.end] if owned_person else None
        return name

    def _name_in(self, head: str, opens: bool, stop: Hit | None, person_ends: list[int]) -> str | None:
        """Where the name at the start of `head` ends: at a noun for a person, or where the most letters can follow."""
        is_han = bool(HAN.match(head))
        speaks = stop is not None and stop.label in ("verb", "addressee")
        if person_ends and not (speaks and len(head) <= (4 if is_han else 16) and self._near.count(head) > 1):
            return head[: person_ends[-1]]
        if len(head) < 2 or not head[0].isalpha():
            return None
        has_surname = head.startswith(self._cues.speech.surnames)
        lengths = range(2, min(len(head), 4) + 1) if is_han else range(4, min(len(head), 20) + 1)
        options = [(len(self._followers(head[:n])), n) for n in lengths]
        variety, length = max(options, default=(0, 0))
        if variety < 2:
            fits = len(head) <= (3 if is_han else 14) and stop is not None
            recurs = self._near.count(head) > 1
            return head if fits and (has_surname or (speaks and (opens or recurs))) else None
        name = head[:length]
        starts_sentence = opens or any(AFTER_SENTENCE.match(self._near, at) for at in self._uses(name))
        return name if has_surname or person_ends or starts_sentence else None

    def _uses(self, words: str) -> Iterator[int]:
        """The offsets of the words nearby. Compiling a pattern for each name would take far longer."""
        at = -1
        while (at := self._near.find(words, at + 1)) >= 0:
            yield at

    def _uses_as_word(self, word: str) -> Iterator[int]:
        return (at for at in self._uses(word) if WORD_EDGE.match(self._near, at + len(word)))

    def _followers(self, words: str) -> set[str]:
        """The characters that come after the words nearby, on the same line."""
        followers, reached = set(), 0
        for at in self._uses(words):
            follower = self._near[at + len(words) : at + len(words) + 1]
            if at >= reached and follower not in ("", "\n"):
                followers.add(follower)
                reached = at + len(words) + 1
        return followers

    def _spaced(self, clause: str, follows_speech: bool) -> str | None:
        """The subject before the verb, or else after it."""
        words = self._words(clause)
        at = self._past_asides(words, 0)
        if at == len(words):
            return PRONOUN if words else None
        verb = next((i for i in range(at, len(words)) if "verb" in words[i].labels), None)
        if verb != at:
            name = self._mention(words, at, verb is not None and self._only_asides(words[at + 1 : verb]), verb)
            if name is not None:
                return name
            if follows_speech and words[at].text[0].islower() and self._is_plain(words[at]) and verb is None:
                # A tag whose verb the pack lacks: `“Wait,” grumbled Ben`.
                has_object = at + 2 < len(words) and self._cues.speech.verb_first and self._is_plain(words[at + 1])
                name = self._mention(words, at + 1, False, None)
                return self._mention(words, at + 2, False, None) if name is None and has_object else name
            if verb is None or verb > at + (3 if follows_speech else 1) or (words[at].text[0].isupper() and at > 0):
                return None
        while verb + 1 < len(words) and "verb" in words[verb + 1].labels and words[verb + 1].text[0].islower():
            verb += 1
        if words[verb].labels & {"third", "narrator"}:
            return PRONOUN if "third" in words[verb].labels else self._cues.speech.narrator[0]
        # Before speech, a name after the verb is its object, unless the verb opens the clause and the subject follows.
        if not follows_speech and not self._cues.speech.verb_first:
            return PRONOUN if verb == at else None
        after = self._past_asides(words, verb + 1)
        if after == len(words) or "addressee" in words[after].labels - self._overrides(words[after]):
            return PRONOUN if verb == at else None
        name = self._mention(words, after, after == verb + 1, None)
        return PRONOUN if name is None and after > verb + 1 else name

    def _mention(self, words: list[Word], at: int, by_verb: bool, verb: int | None) -> str | None:
        """The person that the words from `at` name, without an article."""
        start = at
        while start + 1 < len(words) and "article" in words[start].labels and "verb" not in words[start + 1].labels:
            start += 1
        if start >= len(words):
            return None
        first, has_article = words[start], start > at
        if "third" in first.labels:
            return PRONOUN
        if "narrator" in first.labels and "verb" not in first.labels:
            return self._cues.speech.narrator[0]
        end = start
        while end < len(words) and self._continues_name(words, start, end):
            end += 1
        if end == start:
            while end < min(len(words), start + 4) and self._is_plain(words[end]):
                end += 1
            named = [i for i in range(start, min(end, start + 3)) if self._continues_name(words, i, i)]
            closed = end < len(words) and "article" in words[end].labels and first.text[0].islower()
            is_tag = by_verb or (verb is not None and self._only_asides(words[end:verb]))
            if named and (has_article or (by_verb and named[0] == start + 1 and first.text[0].islower())):
                # An adjective is part of `the old man`, but not of `poor Oliver`.
                start = named[0] if words[named[0]].text[0].isupper() and first.text[0].islower() else start
                end = named[0] + 1
                while end < len(words) and self._continues_name(words, start, end):
                    end += 1
            elif not (is_tag and 0 < end - start <= 2 and (has_article or (closed and by_verb))):
                recurs = len(first.text) > 2 and self._near.count(first.text) >= (3 if first.text[0].islower() else 2)
                is_bare = self._cues.speech.verb_first or not first.text[0].islower()
                is_noun = by_verb and is_bare and end > start and recurs and not first.text[0].isupper()
                return first.text if is_noun else None
        if end < len(words) and "possessive" in words[end].labels:
            owned = end + 1 < len(words) and "person" in words[end + 1].labels
            joint = words[end].text if words[end].text[0] in "'’" else f" {words[end].text}"
            return f"{' '.join(word.text for word in words[start:end])}{joint} {words[end + 1].text}" if owned else None
        return " ".join(word.text for word in words[start:end]) if 0 < end - start <= 5 else None

    def _continues_name(self, words: list[Word], start: int, at: int) -> bool:
        word = words[at]
        if "person" in word.labels:
            follows_name = at > start and "person" not in words[at - 1].labels
            return word.text[0].isupper() or not follows_name
        if not word.text[0].isupper():
            # Vietnamese gives a capital only to the first syllable of `Đại bàng`, which the second always follows.
            first = words[start].text
            is_second = at == start + 1 and first[0].isupper() and self._is_plain(word)
            return is_second and self._near.count(f"{first} {word.text}") >= max(3, self._near.count(first))
        if at > 0:
            return at > start or not word.labels & {"third", "narrator"}
        # Any word has a capital at the start of a sentence.
        if not self._is_plain(word):
            return False
        name = word.text
        if name.endswith(".") or any(IN_SENTENCE.match(self._near, at) for at in self._uses_as_word(name)):
            return True
        # In `Sometimes she said`, the pronoun is the subject.
        if any(other.labels & {"third", "narrator"} and "verb" not in other.labels for other in words[1:2]):
            return False
        speaks = any("verb" in other.labels for other in words[1:3])
        recurs = len(words) > 1 and self._near.count(word.text) > 1
        return (speaks or recurs) and next(self._uses_as_word(name.lower()), None) is None

    def _is_plain(self, word: Word) -> bool:
        """Whether the word could be part of a name."""
        if "person" in word.labels:
            return True
        return not word.labels - {"person"} and fold(word.text) not in self._cues.function_words

    @staticmethod
    def _overrides(word: Word) -> set[str]:
        return {"addressee", "aside"} if word.labels & {"person", "article", "third", "narrator"} else set()

    def _past_asides(self, words: list[Word], at: int) -> int:
        while at < len(words) and "aside" in words[at].labels - self._overrides(words[at]):
            if "verb" in words[at].labels:
                break
            at += 1
        return at

    @staticmethod
    def _only_asides(words: list[Word]) -> bool:
        return all(word.labels & {"aside", "article"} for word in words)

    def _words(self, clause: str) -> list[Word]:
        hits, words = self._cues.tag_words.find(clause), []
        for match in WORD.finditer(clause):
            text, start, end = match[0], match.start(), match.end()
            inside = hits and [hit for hit in hits if hit.start < end and hit.end > start]
            # An ending such as `*ly` says nothing about a word with a capital in mid-sentence: `said Emily`.
            has_ending = inside and inside[-1].start > start
            is_name = has_ending and text[0].isupper() and (start > 0 or self._near.count(text) > 2)
            labels = {hit.label for hit in inside if not (is_name and hit.start > start)} if inside else set()
            if text in ("'s", "’s"):
                labels = {"possessive"}
            for suffix, label in self._cues.pronoun_suffixes:
                if text.endswith(suffix) and "person" not in labels:
                    stem = text.removesuffix(suffix)
                    kinds = {hit.label for hit in self._cues.tag_words.find(stem)}
                    if "person" in kinds:
                        text, labels = stem, {"person"}
                    elif "verb" in kinds:
                        labels = {"verb", label}
            words.append(Word(text, frozenset(labels)))
        return words
