"""Drives the command in this process, and makes up input for it."""

import json
import logging
import random
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO

from folkways.cli.main import run_command
from folkways.conf.pack import load_pack
from folkways.lake.store import TABLES, Lake

UNSCORED = ("--set", "score.kinds=[]")
WORDS = {
    "eng": "river garden window morning teacher village market bridge summer letter kitchen mountain family evening "
    "walked painted opened carried watched visited quiet green small bright old little",
    "ind": "sungai kebun jendela pagi pemerintah desa pasar jembatan karena surat dapur gunung keluarga bisa berjalan "
    "melukis membuka membawa melihat mengunjungi tenang hijau kecil terang uang kantor",
    "por": "rio jardim janela manhã professora aldeia mercado ponte verão carta cozinha montanha família noite andou "
    "pintou abriu levou olhou visitou calmo verde pequeno claro velho irmão",
}


def prose(seed, language="eng", sentences=12):
    """Nonsense that passes for its language, and is no copy of another seed's."""
    rng, words = random.Random(f"{seed}{language}"), WORDS[language].split()
    small = [word for word in load_pack(language).stop_words[:12] if word.isalpha()]
    lines = (" ".join(f"{rng.choice(words)} {rng.choice(small + words)}" for _ in range(6)) for _ in range(sentences))
    return " ".join(f"{line.capitalize()}." for line in lines)


def page(seed, language="eng", site=None):
    return {"url": f"https://{site or f'{language}{seed}'}.example/{seed}", "text": prose(seed, language)}


@dataclass
class Result:
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def worked(self):
        return {job["job"]: job["counts"] for job in self.json["jobs"] if job["status"] != "unchanged"}


class Folkways:
    def __init__(self, folder):
        self.folder, self.input, self.lake = folder, folder / "input", Lake(str(folder / "lake"))
        self.input.mkdir(parents=True, exist_ok=True)

    def __call__(self, *arguments, status=0):
        out, err = StringIO(), StringIO()
        handler = logging.StreamHandler(err)
        logging.getLogger("folkways").addHandler(handler)
        try:
            with redirect_stdout(out), redirect_stderr(err):
                ended = run_command([*map(str, arguments), "--lake", self.lake.root])
        finally:
            logging.getLogger("folkways").removeHandler(handler)
        assert ended == status, err.getvalue()[-3000:]
        return Result(out.getvalue(), err.getvalue())

    def run(self, *arguments, status=0):
        return self("run", "--input", self.input, "--json", *arguments, status=status)

    def put(self, name, records):
        (self.input / name).write_text("".join(json.dumps(record) + "\n" for record in records))

    def rows(self, table, where="true"):
        return self.lake.rows(TABLES[table], where)

    def column(self, table, name, where="true"):
        return sorted((row[name] for row in self.rows(table, where)), key=str)
