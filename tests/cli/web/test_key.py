import pytest

from kiitos import UnavailableError
from kiitos_cli.web.key import lan_key


@pytest.mark.parametrize("damage", [b"", b"abc\n", b"\xff" * 22, b"a; Domain=example.org;"])
def test_a_damaged_key_is_replaced(home, damage):
    lan_key(home, renew=False)
    (home / "lan.key").write_bytes(damage)
    key = lan_key(home, renew=False)
    assert (len(key), (home / "lan.key").read_text()) == (22, f"{key}\n")


def test_a_key_restored_from_a_backup_works_and_is_private_again(home):
    key, file = lan_key(home, renew=False), home / "lan.key"
    file.write_bytes(f"\ufeff{key}\r\n".encode())
    file.chmod(0o644)
    assert (lan_key(home, renew=False), file.stat().st_mode & 0o777) == (key, 0o600)


def test_a_key_that_cannot_be_kept_serves_for_now_but_renews_nothing(home, capsys):
    (home / "lan.key").mkdir(parents=True)
    assert len(lan_key(home, renew=False)) == 22
    assert "scan again after a restart" in capsys.readouterr().err
    with pytest.raises(UnavailableError, match="cannot write"):
        lan_key(home, renew=True)
    assert [path.name for path in home.iterdir()] == ["lan.key"]
