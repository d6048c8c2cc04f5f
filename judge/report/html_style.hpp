#pragma once

#include <string_view>

namespace judge::report {

inline constexpr std::string_view html_style = R"css(
:root { color-scheme: light dark; --page: #fff; --ink: #1c2127; --faint: #59636e; --line: #d5dae0;
  --panel: #f4f6f8; --good: #17753a; --bad: #c4262e; --pass: #a9dcb6; --mark: #ffe9a8;
  --bar: #3b72c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161b; --ink: #e4e9ee; --faint: #9aa5b1; --line: #333c46; --panel: #1b2128;
    --good: #5fd07f; --bad: #ff8585; --pass: #27603a; --mark: #57460f; --bar: #6ba1f0; }
}
body { background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
  max-width: 84rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
:lang(ko) { word-break: keep-all; }
h1 { font-size: 1.5rem; margin-bottom: 0; }
h2 { font-size: 1.15rem; margin: 2rem 0 .3rem; }
h3 { font-size: 1rem; margin: 1.2rem 0 .3rem; }
p { margin: .4rem 0; }
code, pre, .board { font-family: ui-monospace, monospace; font-size: .85rem; }
pre { white-space: pre-wrap; background: var(--panel); padding: .5rem; }
.good { color: var(--good); } .bad { color: var(--bad); } .faint { color: var(--faint); }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; overflow-wrap: normal; font-variant-numeric: tabular-nums; }
th { text-align: left; font-weight: normal; }
thead { color: var(--faint); }
.matrix { display: grid; grid-template-columns: fit-content(40%) auto auto auto 1fr;
  gap: .2rem .7rem; align-items: center; font-size: .85rem; }
.matrix thead, .matrix tbody, .matrix tr { display: contents; }
.matrix tbody th { overflow-wrap: anywhere; }
.strip { display: grid; grid-template-columns: repeat(auto-fit, minmax(5px, 1fr)); gap: 1px;
  max-width: calc(var(--cases) * 14px); }
.strip > * { height: 18px; font: 10px/18px sans-serif; text-align: center; text-decoration: none;
  overflow: hidden; background: var(--line); }
.strip > .pass { background: var(--pass); }
.strip > a { display: flex; justify-content: center; background: var(--bad); color: var(--page); }
@media (max-width: 48rem) {
  .matrix { grid-template-columns: 1fr auto auto auto; }
  .strip { grid-column: 1 / -1; grid-template-columns: repeat(auto-fit, minmax(9px, 1fr));
    margin-bottom: .4rem; }
}
.members { font-size: .85rem; }
/* A box that scrolls would keep the header from sticking, so only narrow screens get one. */
@media (max-width: 60rem) { .wide { overflow-x: auto; } }
.members th, .members td { padding: .15rem .5rem; border-bottom: 1px solid var(--line); }
.members thead th { position: sticky; top: 0; background: var(--page); overflow-wrap: anywhere; }
.members td > * { margin-right: .4rem; white-space: nowrap; }
ul { margin: .2rem 0; }
.chart { display: grid; grid-template-columns: fit-content(45%) 1fr auto; gap: .2rem .7rem;
  align-items: center; font-size: .85rem; }
.chart > :nth-child(3n) { text-align: right; white-space: nowrap; }
.bar { height: .8rem; min-width: 2px; background: var(--bar); }
details { border-top: 1px solid var(--line); padding: .3rem 0; }
summary { cursor: pointer; }
:target { outline: 2px solid var(--bar); outline-offset: 2px; }
.board td, .board th { padding: .1rem .45rem; }
.board td { text-align: right; }
.board .marked { background: var(--mark); font-weight: bold; }
.source { background: var(--panel); margin: .4rem 0; padding: .3rem 0; }
.line { display: grid; grid-template-columns: 2.5rem 1fr; gap: .6rem; align-items: baseline; }
.line > span { text-align: right; font-size: .75rem; }
.line > code { white-space: pre-wrap; }
.line.marked { background: var(--mark); }
.missed { margin: .2rem .5rem .4rem 3.1rem; padding: .2rem .6rem; background: var(--page);
  border-left: 3px solid var(--bad); font-size: .85rem; }
@media (max-width: 30rem) {
  .board { font-size: .7rem; }
  .board td, .board th { padding: .1rem .18rem; }
}
)css";

}  // namespace judge::report
