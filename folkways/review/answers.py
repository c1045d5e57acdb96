"""The accepted spellings of yes, no and can't judge. The lists are model-written."""

from folkways.udfs.text.normal_forms import normalize

# These are ambiguous, and left out: `x` (a tick or a cross), `t` (true, tidak), `tak` (Polish yes, Malay no) and `?`,
# which is also what a legacy code page turns unsupported characters into.
_SPELLINGS = {
    True: """yes, y, true, 1, 1.0, on, ok, ✓, ✔, ✅, ○, 〇, ◯, ya, iya, benar, betul, inggih, nggih, muhun, enya,
        iyo, oo, opo, sim, s, sí, verdadeiro, verdadero, vero, oui, vrai, ja, j, wahr, waar, có, đúng, vâng, ใช่,
        จริง, はい, 是, 是的, 对, 對, 네, 예, да, истина, نعم, हाँ, हां, ஆம், ndiyo, ndio""",
    False: """no, n, false, 0, 0.0, off, ✗, ✘, ❌, ×, tidak, tdk, bukan, salah, ora, mboten, henteu, indak, hindi, não,
        falso, non, faux, nein, falsch, nee, onwaar, không, sai, ไม่, ไม่ใช่, เท็จ, いいえ, 否, 不, 不是, 不对, 不對,
        아니요, 아니오, нет, ложь, لا, नहीं, இல்லை, hapana""",
    None: """can't judge, cannot judge, can not judge, don't know, do not know, not sure, unsure, unknown, skip, n/a,
        tidak tahu, não sei, no sé, je ne sais pas, weiß nicht, không biết, ไม่ทราบ, ไม่รู้, わからない, 分からない,
        わかりません, 不知道, 모름, не знаю, لا أعرف, पता नहीं, தெரியாது, sijui, hindi ko alam""",
}


def answer_key(cell: str) -> str:
    """Normalises a cell for look-up: ignores case, width, accents, spaces, apostrophes and final punctuation."""
    text = normalize("NFKD", cell).casefold().strip().rstrip(".!。").replace(",", ".")
    return "".join(
        char for char in text if not (char.isspace() or char in "'’`\u200b\ufe0f" or "\u0300" <= char <= "\u036f")
    )


ANSWERS = {answer_key(word): answer for answer, words in _SPELLINGS.items() for word in words.split(",")}
"""The answer for each `answer_key`. None means can't judge."""
