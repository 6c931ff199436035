# 基本モデルとの比較。`best`は最も信頼できる評価（`basis`）での変化、`difference`はDeLong法による面積の差である。
improvement:
  lead: |
    {% if difference %}検証データでのAUCは、追加前が{{ best.auc.base }}、追加後が{{ best.auc.full }}であり、差は{{ difference }}であった。
    {% elif basis == "corrected" %}オプティミズム補正後のAUCは、追加前が{{ best.auc.base }}、追加後が{{ best.auc.full }}であり、差は{{ best.auc.change }}であった。
    {% else %}AUCは、追加前が{{ best.auc.base }}、追加後が{{ best.auc.full }}であった。ただし開発データでの見かけの値であり、項の多いモデルに有利である。{% endif %}
  detail: "{{ best.auc.base }}から{{ best.auc.full }}へ"
  basis:
    apparent: 開発データ（見かけ）
    corrected: 開発データ（オプティミズム補正後）
    validated: 検証データ
  text: |
    基本モデルと、項を追加した拡張モデルの性能を{{ ref("improvement") }}に、両者の曲線を{{ ref("roc") }}と{{ ref("decision") }}に示す。
    開発データでのAUCの差には、信頼区間とp値を付していない。入れ子のモデルを開発データで比べる場合にDeLong法は成り立たず、改善の有無は追加した項の検定で判断できるためである。
    {% if basis == "apparent" %}見かけの性能は、予測に役立たない項を加えても向上しやすい。{% endif %}
    {% if difference %}どちらのモデルの開発にも用いていない検証データでは、AUCの差は{{ difference }}{% if difference.is_tested %}、{{ difference.p }}{% endif %}であった。{% endif %}
  methods: |
    基本モデルと拡張モデルは、AUC{{ "、Brierスコアおよび純便益" if best.net_benefit else "とBrierスコア" }}で比較した。
    {% if own.corrected %}両モデルの再推定には同一のブートストラップ標本を用いた。{% endif %}
    開発データでは入れ子のモデルにDeLong検定を適用できないため{{ cite("demler2012") }}、AUCの差は検定しなかった。
    {% if difference %}検証データでのAUCの差は、{% if other.base.horizon %}影響関数に基づく対応のある比較{{ cite("blanche2013") }}{% elif other.base.is_clustered %}患者単位の対応のあるブートストラップ法{% else %}対応のあるDeLong法{{ cite("delong1988") }}{% endif %}で
    評価し{% if other.base.copies != 1 %}、Rubinのルールで統合し{% endif %}た。
    {% if not (difference.se is defined_number and difference.se) %}両モデルの順位付けにほとんど違いがないため、信頼区間とp値は求められなかった。
    {% elif not difference.is_tested %}一方の群が{{ fewest_tested | counted("例") }}未満の場合や順位の誤りが少ない場合、この方法は第1種の過誤が増えるため、p値は示さず、
    信頼区間は各AUCの区間から合成した区間{{ cite("zou2008") }}を含むように広げた。{% endif %}{% endif %}
  paper: |
    {% if difference %}検証データにおける基本モデルのAUCは{{ best.auc.base }}であり、項の追加による差は{{ difference }}{% if difference.is_tested %}、{{ difference.p }}{% endif %}であった。
    {% else %}基本モデルの{{ "補正後" if basis == "corrected" else "見かけ" }}のAUCは{{ best.auc.base }}であり、項の追加による差は{{ best.auc.change }}であった。{% endif %}
key:
  area_change: AUCの差（{{ "検証データ" if basis == "validated" else "補正後" if basis == "corrected" else "見かけ" }}）
section:
  added-value: 項の追加による性能の変化
column:
  base_model: 基本モデル
  full_model: 拡張モデル
  change: 差{% if difference %}（{{ level }}信頼区間）{% endif %}
table:
  improvement:
    caption: 同じ解析対象で評価した、基本モデルと拡張モデルの性能。
    note: |
      差は、拡張モデルの値から基本モデルの値を引いたものである。Brierスコアは小さいほどよい。
      {% if best.net_benefit %}純便益は、1{{ noun("例") }}あたりの真陽性数に換算した値である。{% endif %}
