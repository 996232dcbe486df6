"""The TV page with the fullest panels, at each size."""

from playwright.sync_api import expect

from tests.support.browser import region
from tests.support.kemet import entrants

SIZES = [(1920, 1080), (1280, 720), (800, 480), (1024, 768), (768, 1024)]
SARA, MUHAMMAD = "שרה כהן", "محمد عبد الله"
NAMES = [SARA, MUHAMMAD, "Maximiliana Wolkenstein", "W" * 24, "Bartholomew Featherstone"]
# The texts that leave the screen or their section, or that cover another. A name may end in "…".
MISPLACED = """async () => {
  await new Promise(requestAnimationFrame); // the page fits itself to a new size before a frame
  const texts = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange();
    if (!node.data.trim() || node.parentElement.closest(".screen-tools")) continue;
    range.selectNode(node);
    const room = node.parentElement.closest(".face, section, main").getBoundingClientRect();
    const name = node.parentElement.closest(".name")?.getBoundingClientRect();
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      texts.push({
        node, room, top: top + height / 4, bottom: bottom - height / 4,
        left: Math.max(left, name?.left ?? left) + 1,
        right: Math.min(right, name?.right ?? right) - 1,
      });
    }
  }
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const leaves = ({ left, right, top, bottom, room }) =>
    left < room.left || right > room.right || top < room.top ||
    bottom > Math.min(room.bottom, innerHeight);
  return texts.filter((a) => leaves(a) || texts.some((b) => a.node !== b.node && meet(a, b)))
    .map(({ node }) => node.data);
}"""


def check_every_size(page):
    page.evaluate("document.fonts.ready")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISPLACED) == [], (width, height)
    page.set_viewport_size({"width": 1280, "height": 720})


def open_tv(service, device):
    page = device()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    page.goto(f"{service.url}/display")
    return page


def test_spirit_island_s_slots_are_in_order_with_two_cards_and_an_escalation(service, device):
    service.new_game(pace="phases", adversary={"id": "england", "level": 3})
    service.command("reveal", card="1W")
    slots = {"extra_build": ["1W"], "ravage": ["3JS", "1S"], "build": ["1M", "3MW"], "discard": []}
    service.command("correct", turn=4, phase="invader", deck="2222333", **slots)
    page = open_tv(service, device)
    labels = page.locator(".place h2")
    expect(labels).to_have_text(["Extra Build", "Ravage", "Build"])
    expect(region(page, "Ravage").locator(".faces")).to_have_text(["JungleSands", "Sands"])
    check_every_size(page)
    service.command("reveal", card="2M")
    expect(page.get_by_role("alert")).to_have_text("England escalates")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Explore Mountain")
    expect(page.locator("header .prompt")).to_have_text("then Slow Powers")
    expect(labels).to_have_text(["Extra Build", "Ravage", "Build", "Explore"])
    check_every_size(page)
    service.command("advance")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(region(page, "Ravage")).to_contain_text("Wetland")
    service.post("scans", {"code": "TS:again"})
    asked = page.get_by_role("status", name="Question")
    expect(asked.get_by_role("heading")).to_contain_text("?")
    expect(asked.locator("li b").first).to_have_text("1")
    check_every_size(page)
    service.post("scans", {"code": "TS:answer.9"})
    expect(asked.locator(".refusal")).to_be_visible()
    check_every_size(page)

    # The fullest screen: nine answers, a refusal and an alert.
    service.post("scans", {"code": "TS:answer.2"})
    service.command("correct", blight_on_card=1)
    service.command("add_blight")
    service.post("scans", {"code": "TS:redo"})
    expect(asked.locator(".refusal")).to_contain_text("redo")
    expect(asked.locator("li")).to_have_count(9)
    expect(page.get_by_role("alert")).to_have_text("Flip the Blight card")
    check_every_size(page)
    assert region(page, "Ravage").locator(".faces").first.bounding_box()["height"] > 720 / 10


def test_kemet_with_five_long_names_and_a_combat(service, device):
    players = [it | {"name": name} for it, name in zip(entrants(5), NAMES, strict=True)]
    service.post("games", {"game": "kemet", "track": "score", "players": players})
    for _ in range(4):
        service.command("advance")
    page = open_tv(service, device)
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{NAMES[3]}'s turn")
    expect(page.locator(".score h2")).to_have_text(NAMES)
    check_every_size(page)

    service.command("start_combat", attacker="red", defender="blue")
    service.command("enter_cards", player="red", card="f4-d1")
    attacker, defender = region(page, "Attacker"), region(page, "Defender")
    expect(attacker).to_contain_text("Ready")
    expect(attacker).not_to_contain_text("Force")
    names = page.locator(".detail bdi")
    expect(names).to_have_text([SARA, MUHAMMAD])
    assert names.first.bounding_box()["x"] < names.last.bounding_box()["x"]

    service.command("enter_cards", player="blue", card="f1-d3")
    expect(attacker).to_contain_text("4 Force, 1 Damage")
    while not service.state()["combat"]["result"]:
        service.command("advance")
    expect(page.locator(".detail")).to_have_text(f"{SARA} wins, 9 to 6")
    expect(defender).to_contain_text("Beaten")
    check_every_size(page)
