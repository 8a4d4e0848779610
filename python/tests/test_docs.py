import re
from pathlib import Path


def test_the_examples_of_the_manual_run() -> None:
    page = Path(__file__).parents[2] / "docs" / "python.md"
    examples = re.findall(r"^```python\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
    assert len(examples) >= 4
    names: dict[str, object] = {}
    for example in examples:
        exec(compile(example, page, "exec"), names)
