"""Turns the bytes of a text file into text, whichever encoding it was saved in."""

import codecs
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

WESTERN = "cp1252"
_SAMPLE_BYTES = 65_536
_SAMPLE_WORDS = 300
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
_UTF8_LETTER = re.compile(rb"[\xc3-\xc5][\x80-\xbf]")
_EAST_ASIAN = ["gb2312", "cp932", "euc_kr", "big5", "gb18030", "cp874"]
_VOWELS = "aeiou"
_SIGNS = "×÷·°ºª«»„“”–—…€¿¡\xa0"
_WRONG = 4.0


class Decoded(NamedTuple):
    text: str
    encoding: str


class _CodePage(NamedTuple):
    """`doubt` is the evidence that it needs, and `usual` the small letters that its names are made of."""

    name: str
    doubt: float
    usual: str
    latin: bool = True


_WEST = "áàäãåçéèëíïñóöøúüß"
_CODE_PAGES = (
    _CodePage(WESTERN, 0, _WEST),
    _CodePage("mac_roman", 0.2, _WEST),
    _CodePage("cp850", 0.4, _WEST),
    _CodePage("cp1250", 1.1, "áäąăćčďéęěíłľńňóöőřśšşťţúůüűýźżž"),
    _CodePage("cp1254", 0.9, "çğıİöşü"),
    _CodePage("cp1257", 2.1, "āąčēėęģīįķļņšūųžäöõü"),
    _CodePage("cp1251", 1, "абвгдеёжзийклмнопрстуфхчшыьюяії", latin=False),
    _CodePage("cp1253", 1.1, "αάβγδεέζηήθιίκλμνξοόπρσςτυύφχωώ", latin=False),
    _CodePage("cp1255", 1.2, "אבגדהוזחטיכךלמםנןסעפףצץקרשת", latin=False),
    _CodePage("cp1256", 1.3, "اأإآبتةثجحخدذرزسشصضطظعغفقكلمنهوىيء", latin=False),
    _CodePage("koi8_r", 1.4, "абвгдеёжзийклмнопрстуфхчшыьюя", latin=False),
)


def decode(data: bytes) -> Decoded | None:
    """None for bytes that are not text."""
    wide = _wide_encoding(data)
    try:
        text, encoding = (data.decode(wide), wide) if wide else _decode_narrow(data.rstrip(b"\0"))
    except UnicodeDecodeError:
        return None
    # DOS ended its files with Ctrl-Z, and files that were joined keep a byte-order mark each.
    text = text.rstrip("\0\x1a").replace("\ufeff", "")
    sample = text[:_SAMPLE_BYTES]
    if text.count("\0") > 2 or len(_CONTROLS.findall(sample)) > 2 + len(sample) // 50:
        return None
    return Decoded(text.replace("\0", ""), encoding)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    # Digits, separators and line ends give UTF-16 its zero bytes, all on one side.
    if b"\0" in sample.rstrip(b"\0") or sample.endswith(b"\n\0"):
        lopsided = max(even, odd) > max(3 * min(even, odd), len(sample) / 40)
        if lopsided:
            return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _decode_narrow(data: bytes) -> Decoded:
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode("utf-8"), "utf-8")
    if _is_partly_utf8(data):
        return Decoded(data.decode("utf-8", errors="printables-western"), "utf-8")
    encoding = _likeliest_code_page(data)
    return Decoded(data.decode(encoding, errors="replace"), encoding)


def _is_partly_utf8(data: bytes) -> bool:
    """A UTF-8 file to which another program has added a few lines in its own code page."""
    lines = [line for line in data[:_SAMPLE_BYTES].splitlines() if not line.isascii()]
    sound = sum(
        bool(_UTF8_LETTER.search(line)) and "\ufffd" not in line.decode(errors="replace") for line in lines
    )
    return len(data) <= _SAMPLE_BYTES * 16 and sound > 0 and sound * 3 >= len(lines)


def _as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode(WESTERN, errors="replace"), error.end


codecs.register_error("printables-western", _as_western)


def _likeliest_code_page(data: bytes) -> str:
    """General detectors want running text, and misjudge a short list of names. So judge it as names."""
    first = _HIGH_BYTE.search(data)
    start = data.rfind(b"\n", 0, first.start()) + 1 if first else 0
    sample = data[start : start + _SAMPLE_BYTES]
    words = [word for word in dict.fromkeys(_WORD.findall(sample)) if not word.isascii()][:_SAMPLE_WORDS]
    oddness = {
        page.name: page.doubt
        + sum(_oddness(word.decode(page.name, errors="replace"), page) for word in words)
        for page in _CODE_PAGES
    }
    best = min(oddness, key=oddness.__getitem__)
    high_bytes = len(_HIGH_BYTE.findall(b"".join(words)))
    if high_bytes > 2 * len(words) and oddness[best] > 1.5 + high_bytes / 2:
        from charset_normalizer import from_bytes

        guess = from_bytes(sample.rpartition(b"\n")[0] or sample, cp_isolation=_EAST_ASIAN).best()
        return guess.encoding if guess else best
    return best


def _oddness(word: str, page: _CodePage) -> float:
    padded = f"  {word} "
    total = 0.6 if not page.latin and word[0].islower() else 0.0
    for index, letter in enumerate(word):
        earlier, before, after = padded[index], padded[index + 1], padded[index + 3]
        if letter.isupper() and before.islower() and not (letter + before).isascii():
            total += _WRONG
        if letter.isascii():
            continue
        if not letter.isalpha() or letter in _SIGNS:
            total += _sign_oddness(earlier, before, letter, after)
        elif page.latin:
            total += _latin_oddness(earlier, before, letter, after, page)
        elif any(near.isascii() and near.isalpha() for near in (before, after)) or len(word) == 1:
            total += _WRONG
        elif letter.lower() not in page.usual or (letter in "ςךםןףץ" and after.isalpha()):
            total += 2
        elif letter.isupper() and before.isupper():
            total += 0.2
    return total


def _sign_oddness(earlier: str, before: str, sign: str, after: str) -> float:
    if sign == "’":
        elision = after.isupper() or (earlier == " " and before in "dlnDLN") or after == "s"
        return 0 if elision else 2
    if sign not in _SIGNS:
        return _WRONG
    return 2 if before.isalpha() and after.islower() else 1 if before.islower() or after.islower() else 0


def _latin_oddness(earlier: str, before: str, letter: str, after: str, page: _CodePage) -> float:
    small = letter.lower()
    usual = letter in page.usual or small in page.usual
    total = 0.0 if usual else 0.5 if small in "âêîôûùœæìòõšžÿ" else 1.5
    if not earlier.isascii() and not before.isascii():
        total += 2
    if letter.isupper() and before.isupper() and after.islower():
        total += 2
    # Mac's ö is Windows' š: a name has "Jörg" and "Saša", but neither "Jšrg" nor "Saöa".
    beside_vowel = before.lower() in _VOWELS or after.lower() in _VOWELS
    if small in "äöü" and before.lower() in _VOWELS:
        total += 1
    if unicodedata.normalize("NFD", small)[0] in "sz" and not beside_vowel:
        total += 1
    return total
