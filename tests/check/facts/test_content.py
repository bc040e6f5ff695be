import pytest

from axbridge.check.facts import main_content
from axbridge.static.document import Document

SENTENCE = "The ferry leaves the harbour at dawn and reaches the outer islands well before noon. "
PROSE = f"<p>{SENTENCE * 3}</p>" * 3
MENU = "".join(f"<a href=/{n}>Section {n}</a> " for n in range(20))


def main_of(html):
    return main_content(Document(html, None))


def test_an_empty_page_has_no_facts(facts):
    assert facts("") == {}


def test_main_content_is_where_the_running_text_is():
    main = main_of(f"<div>{MENU}</div><div id=story>{PROSE}</div><aside>{PROSE}</aside><div hidden>{PROSE * 5}</div>")
    assert (main.element.get("id"), main.words, main.link_density) == ("story", 135, 0)
    assert main.excerpt.startswith("The ferry leaves")


def test_a_listing_keeps_its_landmark():
    main = main_of(f"<p>Hello</p><main>{MENU}</main>")
    assert (main.element.tag, main.link_density) == ("main", 1)


def test_shadow_roots_count_and_other_templates_do_not():
    html = "<div><template shadowrootmode=open><p>one two <slot></slot></template>three</div><template>no</template>"
    assert main_of(html).words == 3


def test_text_after_comments_and_scripts_counts():
    assert main_of("<p>one <!-- no --> two <script>no</script> three</p>").words == 3


@pytest.mark.parametrize(
    ("text", "words"), [("渡轮黎明离开港口", 4), ("フェリーは夜明けに", 5), ("배는 새벽에 떠난다", 3), ("— | —", 0)]
)
def test_words_are_counted_fairly(text, words):
    assert main_of(f"<p>{text}</p>").words == words


def test_a_long_outline_keeps_its_top_levels_and_counts_the_rest(facts):
    found = facts("<h1>Top</h1>" + "".join(f"<h2>Part {n}</h2><h3>Detail {n}</h3>" for n in range(6)))
    assert found["outline"] == ["# Top", *(f"## Part {n}" for n in range(5))]
    assert found["outlineOmitted"] == 7


def test_data_tables_are_listed_and_layout_tables_are_not(facts):
    found = facts(
        "<table><tr><td>a<td>b<tr><td>c</table>"
        "<table id=t><caption>Fares</caption><tr><th>Route<th>Price<tr><td>North<td>4</table>"
    )
    assert found["tables"] == [{"ref": "t", "name": "Fares", "rows": 1, "columns": ["Route", "Price"]}]


def test_code(facts):
    found = facts("<pre id=c><code class=language-python>print(1)</code></pre>")
    assert found["code"] == [{"ref": "c", "language": "python", "start": "print(1)"}]


def test_questions_are_answered_from_closed_details_too(facts):
    found = facts("<details><summary>Pets?</summary><p>On deck.</p></details><h2>Bikes?</h2><p>Free.</p>")
    assert found["faqs"] == [{"question": "Pets?", "answer": "On deck."}, {"question": "Bikes?", "answer": "Free."}]
    assert "outline" not in found


def test_links_are_sorted_by_purpose_and_said_once(facts):
    found = facts(
        f"""<main>{PROSE}<a href=#top>Top</a> <a href=times>Times</a> <a href=times#x>Again</a>
        <a href=https://u:p@port.example/report>Report</a> <a href="javascript:go()">Go</a> <a href=http://[>Bad</a>
        <a href="https://social.example/?url=https%3A%2F%2Fshop.example">Share</a> <a href=?page=2>Next »</a></main>
        <footer><a href=/privacy>Privacy policy</a></footer>"""
    )
    assert found["links"] == [{"text": "Times", "url": "https://shop.example/a/times"}]
    assert found["sources"] == [{"text": "Report", "url": "https://port.example/report"}]
    assert found["pagination"] == {"next": {"url": "https://shop.example/a/page?page=2"}}
    assert found["policies"] == {"privacy": "https://shop.example/privacy"}


def test_a_scripted_pager_is_located_and_a_carousel_is_not(facts):
    found = facts("<a href=# id=slide>Previous</a><div class=pagination><a href=# id=n>다음</a></div>")
    assert found["pagination"] == {"next": {"ref": "n"}}
