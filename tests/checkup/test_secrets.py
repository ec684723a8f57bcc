import pytest

from workbench.host.secrets import masked, secrets_in

pytestmark = pytest.mark.usefixtures("wb")
GITHUB = "ghp_" + "a1B2c3D4e5" * 3


@pytest.mark.host
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"Push with {GITHUB}.", GITHUB),
        (f"推送用{GITHUB}即可", GITHUB),
        ("The bot is 123456789:" + "Ab1-" * 9, "123456789:" + "Ab1-" * 9),
        ("admin_pin: 4821", "4821"),
        ('{"adminPin": "4821"}', "4821"),
        ("export DB_PASS=swordfish && run", "swordfish"),
        ("password: swordfish", "swordfish"),
        ("The password for the router is Tr0ub4dor.", "Tr0ub4dor"),
        ("Log in as ann, pwd 'correct horse', then wait", "correct horse"),
        ("Das WLAN-Passwort ist Sommer2031!", "Sommer2031!"),
        ("路由器密码是lan8842x，别外传", "lan8842x"),
        ("短信平台的 token 是 9f8e7d6c5b4a。", "9f8e7d6c5b4a"),
        ("门禁密码改成了8842x7", "8842x7"),
        ("The weather key is Zk3f9-Qp27-Lm48-Xw", "Zk3f9-Qp27-Lm48-Xw"),
        ("The passphrase is correct-horse-battery-staple.", "correct-horse-battery-staple"),
        ("WEATHER_KEY=9f8e7d6c5b4a", "9f8e7d6c5b4a"),
        ("Use https://ann:s3cr@t@nas.example/dav", "s3cr@t"),
        ("https://x.example/feed?token=9f8e7d6c5b4a&page=2", "9f8e7d6c5b4a"),
        ("Authorization: Bearer 9f8e7d6c5b4a", "9f8e7d6c5b4a"),
        (
            "-----BEGIN RSA PRIVATE KEY-----\nMIIEow12\nIBAAKCAQ\n-----END RSA PRIVATE KEY-----",
            "MIIEow12\nIBAAKCAQ",
        ),
    ],
)
def test_a_secret_is_found_and_masked_whole_though_hermes_redaction_is_off(monkeypatch, text, secret):
    monkeypatch.setattr("agent.redact._REDACT_ENABLED", False)

    assert secrets_in(text) == [secret]
    assert masked(text) == text.replace(secret, "████")
    assert secrets_in(masked(text)) == []


@pytest.mark.host
@pytest.mark.parametrize(
    "text",
    [
        "MAX_TOKENS=100000, and call +4915112345678",
        "The password is in 1Password. Password: ask Ann first.",
        "The token is in $GITHUB_TOKEN; api_key=os.getenv('KEY'); password: DB_PASSWORD",
        "OPENAI_API_KEY=sk-xxxxxxxxxxxxxxxx or API_KEY=your-api-key-123",
        "postgres://user:${PASSWORD}@db/app and postgres://user:password@db/app",
        "Pin 3.11 in CI; led_pin = 13; sk-learn-pipelines",
        "The token expires 2031-04-01; password rotation is 90-day.",
        "Commit 4be19c07d2aa, cloned from ssh://git@host.example/repo",
        "The cache key is user-profile-v2; SSH key id_ed25519; the spare key is with Jo",
        "密码保存在保险箱里",
    ],
)
def test_talk_about_secrets_is_left_alone(text):
    assert (secrets_in(text), masked(text)) == ([], text)
