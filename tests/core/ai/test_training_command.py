import sys
from pathlib import Path

import pytest

from core.ai import business_club, machi_koro
from core.ai.business_club import training as club_training
from core.ai.machi_koro import training as koro_training
from core.ai.training import main


@pytest.mark.parametrize(
    ("package", "training", "shipped_name"),
    [(business_club, club_training, ""), (machi_koro, koro_training, "weights.npz")],
    ids=["business_club", "machi_koro"],
)
def test_training_overwrites_no_weights(package, training, shipped_name, tmp_path, monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["training", "--rounds", "1", *arguments])
        main(training.Trainer)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gc.set_threshold", lambda _: None)
    monkeypatch.setattr(training.Trainer, "GAMES", {2: 1})
    monkeypatch.setattr(club_training, "STEPS", 5)
    monkeypatch.setattr(koro_training, "POPULATIONS", 1)
    folder = Path(package.__file__).parent
    shipped = {file: file.read_bytes() for file in folder.glob("*.npz")}

    run()
    written = {file.name for file in (tmp_path / "trained" / folder.name).iterdir()}
    assert set() < written <= {file.name for file in shipped}
    for arguments in ([], ["--out", str(folder / shipped_name)]):
        with pytest.raises(SystemExit):
            run(*arguments)
        assert "holds weights already" in capsys.readouterr().err
    assert all(file.read_bytes() == content for file, content in shipped.items())
