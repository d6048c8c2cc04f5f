// The words of Programmers' statements, by what they mean. See `Choices` for how they are written.
#pragma once

#include "import/korean/phrase.hpp"

namespace judge::vocabulary {

// Headings.
constexpr Choices constraints_headings =
    "제한사항|제한조건|제한|제약사항|제약조건|입력형식|입력조건|입력제한|매개변수설명|"
    "효율성테스트케이스제한사항|효율성테스트제한사항";
constexpr Choices examples_headings = "입출력예|입출력예제|입출력예시|예제입출력|입출력";
constexpr Choices description_headings =
    "문제설명|문제|조건|유의사항|주의사항|참고사항|"
    "문제조건";
constexpr Choices other_headings =
    "입출력예설명|입출력예시설명|입출력예제설명|입출력예에대한설명|출력형식|제한시간안내|"
    "테스트케이스구성안내|정확성테스트케이스제한사항|정확성테스트제한사항|Hint|힌트|"
    "채점테스트케이스|입출력예시에대한설명";
constexpr Choices answer_headers =
    "result|results|return|answer|returns|결과|정답|출력|반환값|리턴";
constexpr Choices extra_headers =
    "no|no.|#|예|예제|예시|번호|예제번호|입출력예|설명|비고|note|explanation";
constexpr Choices name_headers = "매개변수|변수명|변수|파라미터|인자|이름|입력|parameter|name";
constexpr Choices legend_headers = "뜻|의미|설명";

// Subjects.
constexpr Choices before_a_name =
    "배열|문자열|리스트|정수|자연수|행렬|매개변수|모든|각|두|2차원|1차원";
constexpr Choices after_a_name = "배열|리스트|문자열";
constexpr Choices within =
    "의|에담긴|에들어있는|에있는|안의|내의|에포함된|을이루는|를이루는|"
    "에담겨있는|에나타난|내에있는|에등장하는";
constexpr Choices every = "각각의|각|모든";
constexpr Choices item =
    "원소|요소|항목|성분|"
    "튜플";
constexpr Choices innermost_item = "문자열|단어|숫자|수|값|정수|자연수|칸";
constexpr Choices length = "길이|크기|사이즈|.length|.size|자릿수|자리수";
constexpr Choices count = "개수|갯수|수";
constexpr Choices rows = "세로|행|로우";
constexpr Choices columns = "가로|열|컬럼";
constexpr Choices topic = "은|는|이_|가_|에는|에|:|에서";
constexpr Choices conjunction =
    ",|과|와|및|그리고|"
    ",그리고";
constexpr Choices lead_in =
    "단,|즉,|또한,|또한|이때,|이때|그리고|따라서|"
    "임의의i에대해,|임의의i에대해|모든i에대해,|모든i에대해|모든i에대하여|여기서|참고로|또,|단_";
constexpr Choices holding =
    "의미하는|나타내는|뜻하는|들어있는|담긴|담은|담고있는|담겨있는|적힌|저장된|기록된|표현한|"
    "쓰인|입력한|모은|나열한|적혀있는|표현하는|표시한|저장한";

constexpr Choices answer_names =
    "정답|답_|return값|return되는값|return하는값|return하는배열|정답으로return되는값|반환값|리턴값";

// Predicates.
constexpr Choices clause_endings =
    "며|며,|이고|이고,|하고|하고,|있고|있고,|없고|없고,|않고|않고,|되고|되고,|나고|나고,|지고|지고,"
    "|"
    "내고|내고,|배열로,|문자열로,|지만|지만,|"
    "므로|므로,|때문에|때문에,|달라서|없으나|없으나,|있으나,|있으나|"
    "으로,|수로,|길이로,";
constexpr Choices at_least =
    "이상|보다크거나같|보다같거나크|보다길거나같|부터|에서|"
    "보다같거나길|이상이거나";
constexpr Choices at_most =
    "이하|이내|까지|보다작거나같|보다같거나작|보다짧거나같|을넘지않|를넘지않|보다크지않|"
    "을초과하지않|를초과하지않";
constexpr Choices more_than = "초과|보다크|보다큰|보다큽|보다깁|보다긴";
constexpr Choices less_than = "미만|보다작|보다짧";
constexpr Choices same = "과같|와같|과동일|와동일|로고정된|으로고정된|로고정|으로고정";
constexpr Choices counters =
    "개|명|대|장|마리|가지|곡|칸|편|권|팀|문제|종류|그루|척|"
    "줄|쌍|곳|군데|채|층";
constexpr Choices letter_counters = "글자|자리|자";
constexpr Choices units =
    "원|분|초|시간|일|점|살|층|번|회|kg|cm|km|m|g|%|"
    "톤|mm|도|달|개월|년|배";
constexpr Choices natural = "자연수|양의정수|양수";
constexpr Choices whole = "음이아닌정수|음수가아닌정수";
constexpr Choices any_number = "정수형|정수|실수|숫자|수";
constexpr Choices list_nouns = "배열|리스트|행렬|벡터";
constexpr Choices made_of = "이루어|이뤄|구성|포함|존재|사용|한정";
constexpr Choices one_of = "중하나|둘중하나|중한가지|중에하나|중의하나|중한개|중어느하나|셋중하나";
constexpr Choices alternatives = ",|과|와|및|또는|혹은|그리고|이나|나|이거나|or";
constexpr Choices all_differ =
    "서로다릅|서로다르|서로다른|모두다릅|모두다르|중복되지않|중복없이|중복없는|중복이없|중복은없|"
    "유일|"
    "각기서로다른|각기다른|각기다릅|다른수|다른값|"
    "같지않|서로같지않|다릅";
constexpr Choices repeated = "중복된|중복되는|같은|동일한";
constexpr Choices repeated_things = "원소|값|숫자|수|번호|단어|문자열|이름|아이디|정수|행";
constexpr Choices twice =
    "중복해서|중복되어|중복하여|중복으로|2개이상|두개이상|두번이상|2번이상|여러번";
constexpr Choices absent =
    "없|존재하지않|갖지않|가지지않|가지고있지않|들어있지않|주어지지않|담겨있지않|포함하지않|"
    "포함되지않|포함되어있지않|등장하지않|나오지않|나타나지않|"
    "들어오지않";
constexpr Choices row_form = "형태|형식|꼴|쌍|구조";
/// They add nothing to what the words around them say.
constexpr Choices fillers =
    ",|모두|각각|항상|전부|반드시|임의의|인|의|이|가|은|는|을|를|로|으로|만|고|며|으며|게|다|니다|"
    "습니다|"
    "입니다|합니다|됩니다|집니다|진|져|된|되어|되|어|있|하|한|값|범위|사이|주어|가집니다|갖습니다|"
    "가지|가진|"
    "갖는|이루어|이뤄|구성|담은|담긴|담고|담겨|들어|1차원|2차원|3차원|일차원|이차원|들|string형|"
    "int형|타입|형|순서대로|차례대로|지|스트링|나타냅|표현합|표현됩|"
    "총|정확히|각기|임이보장|이보장|보장|됨|함이|음이보장|하다|이다|한다|된다|아라비아|하고|좌표값|"
    "므로|들로|들이|나타내|표현되";

// Structures.
constexpr Choices links =
    "간선|연결|도로|경로|길정보|길을|길의|뱃길|다리|관계|통로|파이프|전선|노선|등산로|트리|그래프|"
    "요금|경기|"
    "edge|road|link|path|wire|graph";
constexpr Choices hierarchy = "부모|자식|상위|하위|팀장|상사|단방향";
constexpr Choices one_way = "단방향|일방|방향그래프|방향이있는|한방향으로만|방향으로만|방향성이있";
constexpr Choices two_way = "양방향|무방향|방향이없|왕복|연결|사이";
constexpr Choices first_corner = "좌측상단|왼쪽위|왼쪽상단|(0,0)|(1,1)|[0,0]|[1,1]";
constexpr Choices last_corner = "우측하단|오른쪽아래|오른쪽하단";
constexpr Choices walking = "출발|도착|진영|목적지|탈출";
constexpr Choices whole_rows = "정보|튜플|행_|행은|행이|원소|좌표|위치|데이터|쌍";
constexpr Choices called_a_number = "숫자입|숫자_|정수|자연수";
constexpr Choices the_answer =
    "정답|답은|답이|답의|return값|return되는값|return하는값|return하는배열|return할|return하는|"
    "정답으로return되는값|반환값|리턴값|결괏값|결과값";

// Prose.
constexpr Choices bounding = "이상|이하|미만|초과|이내|적어도|넘지|≤|<|≥|>";
constexpr Choices premise_endings =
    "면|면,|경우|경우,|경우에는|경우엔|경우에|때|때,|때는|더라도|아도|어도";
constexpr Choices arrivals = "주어집니다|주어진다|입력받는다|입력받습니다|들어온다|들어옵니다";
/// Nouns for a kind of value. "X is such a …" restricts X, where any other noun only defines it.
constexpr Choices kinds_of_value =
    "수|값|숫자|문자|문자열|단어|배열|리스트|수열|순열|회문|팰린드롬|트리|그래프|집합|식|합|곱|차|"
    "형|"
    "형태|형식|모양|꼴|원소|하나|것|알파벳|날|날짜|칸|벽|0|1|2|3|4|5|6|7|8|9|\"|'|]";
/// Words that narrow the values of the noun that they describe.
constexpr Choices value_cues =
    "소수|배수|약수|짝수|홀수|양수|음수|제곱|연속|같은|동일|다른|유효|가장|최댓값|최솟값|"
    "증가하는수|"
    "감소하는수";
/// Even a sentence that says what a value means restricts it with one of these.
constexpr Choices firm_cues =
    "항상|반드시|언제나|무조건|보장|서로다|서로겹|서로소|중복|유일|정렬|오름차|내림차|뿐|오직|형식|"
    "형태|꼴|"
    "중하나|구분되|구분된|구분한|순열|올바른|≠";
/// A sentence that says what is at one of these places restricts the input.
constexpr Choices places = "칸|가장자리|테두리|바깥|첫|마지막|시작|끝|출발|도착|모서리";
constexpr Choices ranking = "이겼|이긴|승리|순위|선행|선수과목|먼저|이전에";
constexpr Choices type_words =
    "1차원|2차원|3차원|일차원|이차원|정수|자연수|문자열|배열|리스트|값|수|형태|의";
/// Verbs of what may be in an input, as opposed to what someone may do.
constexpr Choices occurring =
    "나올수|올수|등장할수|주어질수|있을수|존재할수|포함|가질수|일수|될수|같을수|놓일수";
/// Verbs that say how things are, as opposed to what happens.
constexpr Choices states =
    "있|존재합|존재하|존재한|같|동일합|동일하|다릅|다르|큽|크|작|깁|짧|많|적|가집|가지|갖|등장합|"
    "등장하|"
    "나옵|시작합|시작하|시작한|끝납|끝나|끝난|만족합|만족하|만족한|따릅|따르|증가합|증가하|감소합|"
    "감소하|"
    "이룹|이루|가능합|가능하|표현됩|표현된|일치합|속합|위치합";
/// A clause with one of these may say which inputs occur.
constexpr Choices structural_cues =
    "항상|반드시|언제나|무조건|보장|적어도|이상|이하|미만|초과|이내|서로다|서로같|서로겹|서로소|"
    "중복|유일|정렬|오름차|"
    "내림차|"
    "만_|만,|뿐|오직|형식|형태|꼴|중하나|구분되|구분된|구분한|이루어|이뤄|구성|순열|트리|올바른|≤|<"
    "|≥|>|≠";
/// So may one with these, unless its verb shows that it only explains.
constexpr Choices weak_cues =
    "않|없|아닙|아닌|아니|최소|최대|보다|모양|같|동일|다르|다른|다릅|모든|임의|하나|한번|한개|씩|"
    "존재|"
    "포함|연속|배수|약수|짝수|홀수|소수|양수|음수|제곱|연결|유효|가능한|사이|부터|까지|범위|=|~";
constexpr Choices comparing =
    "≤|<|≥|>|=|이상|이하|미만|초과|보다|항상|반드시|최대|최소|주어|입력|같|다르|다릅|배수|존재|"
    "범위|까지|소수|짝수|홀수|제곱|약수|서로소";
constexpr Choices forms = "이루어져|구성되어|형식|형태|꼴|구분되어|중하나";
/// A noun with one of these is computed from the input, and is not the input.
constexpr Choices derived =
    "합|곱|차이|결과|계산|return|리턴|반환|평균|종류의수|종류수|가짓수|최댓값|최솟값|최대|최소|"
    "답이|의답";
/// Even in the story or in an instruction, these promise something about the input.
constexpr Choices promises =
    "주어지지않|주어지지는않|만주어|만입력|보장|입력은없|"
    "들어오지않|"
    "항상존재|반드시존재|항상가능|항상주어|유일하게존재|유일합니다|유일함|중복되지않|중복은없|"
    "중복이없|"
    "정렬되어있|정렬되어주어|도록주어|도록입력|게주어집|없다고가정|않는다고가정|"
    "항상같습|항상같다|항상큽|항상작";
/// Just before a parameter's name, these narrow its values.
constexpr Choices narrowing_modifiers =
    "서로다른|중복되지않|중복없|중복이없|정렬된|정렬되어|오름차순|내림차순|이루어진|이뤄진|구성된|"
    "형식의|형태의|구분된|올바른|길이가같은|크기가같은|순열|등차|등비";
constexpr Choices answer_words = "return|리턴|반환|정답|출력";
constexpr Choices instructions =
    "주세요|하세요|하십시오|하시오|하라|면됩니다|면된다|면되며|야합니다|야한다|야하며|바랍니다";
constexpr Choices returning =
    "return합니다|return한다|return하며|return하고|리턴합니다|리턴한다|반환합니다|반환한다|"
    "반환하며|"
    "출력합니다|출력한다";
constexpr Choices permissions =
    "있을수있|같을수있|다를수있|질수있|될수있|일수있|않을수있|없을수있|나올수있|올수있|클수있|"
    "존재할수있|등장할수있|"
    "포함할수있|수도있|정해져있지않|상관없|관계없|고려하지않|생각하지않|신경쓰지않|구분하지않|"
    "구분을하지않|"
    "추가제한사항없|추가제한사항은없|추가제한사항이없|"
    "무관합|중요하지않|제한이없|제한은없";
constexpr Choices meanings =
    "의미합|의미하|의미한|의미입|의미이|뜻합|뜻하|뜻입|뜻이|나타냅|나타내|나타낸|표시되어있|말합|"
    "가리킵";
constexpr Choices holds =
    "담겨있|담고있|들어있|저장되어있|적혀있|"
    "기록되어있|쓰여있|"
    "들어가있|담깁|들어갑";
constexpr Choices outcome_verbs =
    "증가합|감소합|바뀝|늘어납|줄어듭|정렬합|선택합|우선합|앞쪽에위치합";
constexpr Choices states_that_must_hold =
    "만족해야|존재해야|포함해야|동일해야|일치해야|시작해야|사용해야|유일해야|가능해야|방문해야|"
    "증가해야|감소해야|속해야";
constexpr Choices action_verbs =
    "낮춥|높입|이동합|걸립|바꿉|삭제합|제거합|추가합|사용됩|적용됩|계산됩|넣습|놓습|먹습|마십|받습|"
    "얻습|"
    "지나갑";
constexpr Choices rule_verbs =
    "간주합|간주하|간주한|취급합|취급하|취급한|구분합|구분하|구분한|구별합|무시합|무시하|처리합|"
    "처리하|"
    "계산합|계산하|판단합|수행합|버립|남깁|셉|정의합|정의한|"
    "봅|표기합|표기하|표시합|부릅|칩|담습|채웁";
constexpr Choices verb_endings =
    "니다|습니다|다|며|으며|고|지만|음|"
    "므로|으므로|으나|는다";
/// "X[i] is the … of the i-th …" defines, and restricts nothing.
constexpr Choices measures =
    "의수|개수|횟수|시간|점수|양|길이|가격|높이|무게|비용|금액|난이도|크기|거리|이름|속도|나이|력|"
    "정보|끝점|좌표|색깔|색|상태|번호|위치|"
    "인덱스|진도|요금|몸무게|너비|넓이|시각";
constexpr Choices any_order =
    "순서는상관없|순서에상관없|순서와상관없|순서는무관|순서는관계없|어떤순서로|아무순서|"
    "임의의순서로";

}  // namespace judge::vocabulary
