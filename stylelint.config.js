/** These draw what `styles/direction.css` keeps from being mirrored, so in them left is always left. */
const DRAWINGS = [
  "styles/{cards,card-faces,comparison,matches,tallies}.css",
  "styles/{checkerboard,checkers,checkers-pieces,move-diagram}.css",
  "styles/{curve-chart,lab-chart,network,review-graph,weights}.css",
];

const message = "Use the logical property or value, such as margin-inline-start, which follows the language.";

export default {
  extends: "stylelint-config-recommended",
  rules: {
    "property-disallowed-list": [[/^(?!--)(.*-)?(left|right)(-|$)/], { message }],
    "declaration-property-value-disallowed-list": [
      { "/^(text-align|float|clear)$/": [/left|right/], "/^(margin|padding|inset)$/": [/^([^ (]+ ){3}[^ (]+$/] },
      { message },
    ],
  },
  overrides: [
    {
      files: DRAWINGS,
      rules: { "property-disallowed-list": null, "declaration-property-value-disallowed-list": null },
    },
  ],
};
