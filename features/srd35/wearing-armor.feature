Feature: Wearing armor
  Source: Equipment > Armor > Armor Qualities

  @for:armor-penalty,skill
  Rule: Armor Check Penalty
    Also called: ACP, check penalty, armour check penalty
    In brief: On Balance, Climb, Escape Artist, Hide, Jump, Move Silently, Sleight of Hand and Tumble. Double on Swim.
    Armor's and shield's add.

    Armor heavier than leather, and any shield, has a check penalty. It applies to Balance, Climb, Escape Artist, Hide,
    Jump, Move Silently, Sleight of Hand and Tumble checks. Swim checks take it twice. It also applies to the Ride check
    to mount or dismount fast.

    - The penalties of your armor and your shield add together.
    - Masterwork or magic armor has a penalty 1 smaller, and so does such a shield. Armor put on in haste has one 1
      larger.
    - A medium load has a penalty of -3, and a heavy load -6. Use the worse of that and your armor's.
    - If you are not proficient with the armor or the shield, its penalty also applies to attack rolls, and to every
      check that is based on Strength or Dexterity.

    @clause:acp.armor
    Scenario: Armor has the penalty in its row
      Given the armor's check penalty is less than 0
      Then the penalty from armor goes up by the armor's check penalty

    @clause:acp.masterwork
    Scenario: Masterwork or magic armor has 1 less
      Source: Equipment > Armor > Masterwork Armor
      Given the armor is masterwork or the armor's enhancement bonus is at least 1
      And "acp.armor" applies
      Then the penalty from armor +1

    @clause:acp.hasty
    Scenario: Armor that was put on in haste has 1 more
      Source: Equipment > Armor > Getting Into and Out of Armor
      Given the armor was donned hastily
      Then the penalty from armor -1

    @clause:acp.shield
    Scenario: A shield's penalty is added
      Given the character carries some shield
      Then the penalty from armor goes up by the shield's check penalty

    @clause:acp.masterwork-shield
    Scenario: A masterwork or magic shield has 1 less
      Source: Equipment > Armor > Masterwork Armor
      Given the shield is masterwork or the shield's enhancement bonus is at least 1
      Then the penalty from armor +1

    @clause:acp.load
    Scenario Outline: A <load> load has a penalty of <penalty>, which counts if it is the worse
      Source: Carrying, Movement, and Exploration > Carrying Capacity
      Given the load is <load>
      Then the penalty from armor is at most <penalty>

      Examples:
        | load   | penalty |
        | medium | -3      |
        | heavy  | -6      |

    @clause:acp.total @for:armor-penalty
    Scenario: The penalty applies to checks that call for free movement
      Then the whole check penalty goes up by the penalty from armor

    @clause:acp.swim @for:armor-penalty
    Scenario: Swim checks take it twice
      Given the hampered roll is a Swim check
      Then "acp.total" is doubled

    @clause:acp.spared @for:armor-penalty
    Scenario: Other rolls do not take it, if the wearer is proficient
      Given the hampered roll is an attack or another check of Strength or Dexterity
      And the character is proficient with the armor and the character is proficient with the shield
      Then "acp.total" is set aside

    @clause:acp.known-armor @for:armor-penalty
    Scenario: On those rolls, an unfamiliar shield does not bring in the armor's penalty
      Given the hampered roll is an attack or another check of Strength or Dexterity
      And the character is proficient with the armor
      Then "acp.armor" and "acp.hasty" are set aside

    @clause:acp.known-shield @for:armor-penalty
    Scenario: On those rolls, unfamiliar armor does not bring in the shield's penalty
      Given the hampered roll is an attack or another check of Strength or Dexterity
      And the character is proficient with the shield
      Then "acp.shield" and "acp.masterwork-shield" are set aside

    @clause:acp.no-load @for:armor-penalty
    Scenario: A load's penalty stays off those rolls
      Source: Carrying, Movement, and Exploration > Carrying Capacity
      Given the hampered roll is an attack or another check of Strength or Dexterity
      Then "acp.load" is set aside

    Scenario Outline: Attacking in a chain shirt, with a heavy steel shield
      Given the character wears a chain shirt and the character carries a heavy steel shield
      And the hampered roll is an attack or another check of Strength or Dexterity
      And the character lacks proficiency with the <piece> and <detail>
      When I work out the check penalty
      Then the whole check penalty is <penalty>

      Examples:
        | piece  | detail                                          | penalty |
        | shield | the armor was donned hastily                    | -2      |
        | shield | the armor is masterwork                         | -2      |
        | armor  | the shield is masterwork                        | -2      |
        | armor  | the load is heavy                               | -2      |
        | armor  | the character lacks proficiency with the shield | -4      |

    @clause:acp.never @for:armor-penalty
    Scenario: Saving throws and checks of the mind never take it
      Given the hampered roll is a save or a check of the mind
      Then "acp.total" is set aside

    @clause:acp.skill @for:skill
    Scenario: The check penalty hampers skills that call for free movement
      Given a Balance check, a Climb check, a Jump check, a Swim check or a Tumble check
      And the penalty from armor is less than 0
      Then the modifier goes up by the penalty from armor

    @clause:acp.skill-stealth @for:skill
    Scenario: The check penalty hampers stealth and deftness
      Given an Escape Artist check, a Hide check, a Move Silently check or a Sleight of Hand check
      And the penalty from armor is less than 0
      Then the modifier goes up by the penalty from armor

    @clause:acp.skill-swim @for:skill
    Scenario: The check penalty counts twice in water
      Given a Swim check
      Then "acp.skill" is doubled

    Scenario Outline: Skills in <armor>
      Given the character wears <armor> and <check> check
      When I make a check
      Then the modifier is <modifier>

      Examples:
        | armor           | check             | modifier |
        | studded leather | a Balance         | -1       |
        | a chain shirt   | a Climb           | -2       |
        | a chain shirt   | a Jump            | -2       |
        | a chain shirt   | a Swim            | -4       |
        | a chain shirt   | a Tumble          | -2       |
        | studded leather | an Escape Artist  | -1       |
        | a chain shirt   | a Hide            | -2       |
        | a chain shirt   | a Move Silently   | -2       |
        | a chain shirt   | a Sleight of Hand | -2       |
        | a chain shirt   | a Spot            | 0        |

    Scenario Outline: Leather hampers nothing
      Given the character wears leather armor and <check> check
      When I make a check
      Then "<clause>" does not apply

      Examples:
        | check   | clause            |
        | a Climb | acp.skill         |
        | a Hide  | acp.skill-stealth |

    Scenario Outline: A breastplate
      Given the character wears a breastplate
      And <detail>
      When I work out the check penalty
      Then the whole check penalty is <penalty>

      Examples:
        | detail                                                                  | penalty |
        | the character carries a heavy steel shield                              | -6      |
        | the character carries a heavy steel shield and the shield is masterwork | -5      |
        | the character carries a buckler and the shield's enhancement bonus is 1 | -4      |
        | the armor is masterwork                                                 | -3      |
        | the armor's enhancement bonus is 1                                      | -3      |
        | the armor was donned hastily                                            | -5      |
        | the load is medium                                                      | -4      |
        | the load is heavy                                                       | -6      |
        | the hampered roll is a Swim check                                       | -8      |
        | the hampered roll is a save or a check of the mind                      | 0       |

    Scenario Outline: Light armor of fine make
      Given the character wears <armor> and the armor is masterwork and the load is <load>
      When I work out the check penalty
      Then the whole check penalty is <penalty>
      And "acp.shield" does not apply

      Examples:
        | armor           | load   | penalty |
        | leather armor   | light  | 0       |
        | studded leather | light  | 0       |
        | leather armor   | medium | -3      |

    Scenario: Does the armor check penalty apply to attack rolls?
      Answer: No, unless you are not proficient with the armor or shield. Otherwise it applies only to certain skills.
      Weapon Finesse is the exception, and takes a shield's penalty.

      Given the character wears full plate
      And the hampered roll is an attack or another check of Strength or Dexterity
      When I work out the check penalty
      Then the whole check penalty is 0

    Scenario: Does the check penalty apply to my attacks if I am not proficient?
      Answer: Yes. Without proficiency, the check penalty applies to attack rolls and to all Strength and Dexterity
      checks.

      Given the character wears full plate and the character lacks proficiency with the armor
      And the hampered roll is an attack or another check of Strength or Dexterity
      When I work out the check penalty
      Then the whole check penalty is -6

    Scenario: A shield that its bearer never learned to use
      Given the character carries a buckler and the character lacks proficiency with the shield
      And the hampered roll is an attack or another check of Strength or Dexterity
      When I work out the check penalty
      Then the whole check penalty is -1

    Scenario: Does the armor check penalty apply to initiative or Ride?
      Answer: No, unless you are not proficient with the armor or shield. Then it applies to every Dexterity or Strength
      check. A fast mount or dismount takes it even if you are proficient.

      Given the character wears full plate
      And the hampered roll is an attack or another check of Strength or Dexterity
      When I work out the check penalty
      Then "acp.total" is set aside by "acp.spared"

    Scenario: Does the armor check penalty apply to saving throws?
      Answer: No. It never applies to saving throws, or to skills such as Spot, Listen and Concentration.

      Given the character wears full plate and the hampered roll is a save or a check of the mind
      When I work out the check penalty
      Then the whole check penalty is 0

    Scenario: Does the armor check penalty apply to climbing, hiding and tumbling?
      Answer: Yes. It applies to Balance, Climb, Escape Artist, Hide, Jump, Move Silently, Sleight of Hand and Tumble,
      and twice to Swim.

      Given the character wears full plate
      When I work out the check penalty
      Then "acp.total" applies

    Scenario: Is the armor check penalty doubled for swimming?
      Answer: Yes. Swim checks take twice the armor check penalty.

      Given the character wears full plate and the hampered roll is a Swim check
      When I work out the check penalty
      Then "acp.swim" applies

    Scenario: Do the check penalties of armor and a shield stack?
      Answer: Yes. Your armor's check penalty and your shield's both apply.

      Given the character wears full plate and the character carries a buckler
      When I work out the check penalty
      Then "acp.armor" applies
      And "acp.shield" applies

    Scenario: Do the penalties of armor and a load stack?
      Answer: No. Use the worse figure of the two, for the check penalty, the maximum Dexterity bonus and speed alike.

      Given the character wears a breastplate and the load is heavy
      When I work out the check penalty
      Then the whole check penalty is -6

    Scenario: Does masterwork armor lessen the check penalty?
      Answer: Yes. Masterwork armor or a masterwork shield has a check penalty 1 smaller. Magic armor is always
      masterwork.

      Given the character wears a breastplate and the armor is masterwork
      When I work out the check penalty
      Then "acp.masterwork" applies

  @for:spell-failure
  Rule: Arcane Spell Failure
    Also called: spell failure, ASF, casting in armor, arcane failure
    In brief: An arcane spell with a somatic component may be lost in armor. Armor's and shield's chances add. Bards are
    exempt in light armor.

    Armor and shields hamper the gestures of arcane spells. Each has a percentage chance that such a spell fails and is
    lost. With both, add the two and roll once.

    - A spell with no somatic component never fails this way. Nor does a divine spell.
    - A bard casts bard spells freely in light armor. A shield, heavier armor, or another class's spells bring the usual
      chance.
    - Proficiency and masterwork quality do not lower the chance.

    @clause:asf.armor @group:spell-failure
    Scenario: Armor has the chance in its row
      Then the chance of spell failure goes up by the armor's spell failure

    @clause:asf.shield @group:spell-failure
    Scenario: A shield's chance is added
      Then the chance of spell failure goes up by the shield's spell failure

    @clause:asf.bard
    Scenario: Light armor does not hamper a bard's spells
      Given the character's class is bard and the armor is light armor
      Then "asf.armor" is set aside

    @clause:asf.divine
    Scenario: Only arcane spells can fail
      Given the spell is a divine one or the character's class is cleric, druid, paladin or ranger
      Then "spell-failure" is set aside

    @clause:asf.still
    Scenario: A spell with no somatic component cannot fail
      Given the spell calls for no gestures
      Then "spell-failure" is set aside

    Scenario Outline: Casters with a heavy wooden shield
      Given the character's class is <class> and the character wears <armor>
      And the character carries a heavy wooden shield
      When I work out spell failure
      Then the chance of spell failure is <chance>

      Examples:
        | class   | armor         | chance |
        | wizard  | a chain shirt | 35     |
        | bard    | a chain shirt | 15     |
        | bard    | a breastplate | 40     |
        | cleric  | full plate    | 0      |
        | druid   | hide armor    | 0      |
        | paladin | full plate    | 0      |
        | ranger  | leather armor | 0      |

    Scenario: Does armor hamper divine spells?
      Answer: No. Spell failure is only for arcane spells. Clerics, druids, paladins and rangers never roll for it.

      Given the character wears full plate and the spell is a divine one
      When I work out spell failure
      Then the chance of spell failure is 0

    Scenario: Does spell failure apply to a spell with no somatic component?
      Answer: No. A spell with no somatic component has no chance of arcane spell failure.

      Given the character wears full plate and the spell calls for no gestures
      When I work out spell failure
      Then the chance of spell failure is 0

    Scenario: Does a bard risk spell failure in light armor?
      Answer: No. A bard casts bard spells in light armor with no chance of failure. A shield still brings its own.

      Given the character's class is bard and the character wears a chain shirt
      When I work out spell failure
      Then the chance of spell failure is 0

    Scenario: Does a bard risk spell failure with a shield or in heavier armor?
      Answer: Yes. A bard is exempt only in light armor. A shield, or medium or heavy armor, brings its usual chance.

      Given the character's class is bard and the character carries a buckler
      When I work out spell failure
      Then "asf.shield" applies

    Scenario: Can a wizard cast in armor?
      Answer: Yes, but each spell with a somatic component risks the armor's chance of arcane spell failure.

      Given the character's class is wizard and the character wears a chain shirt
      When I work out spell failure
      Then it is allowed
      And "asf.armor" applies

    Scenario: Does proficiency or masterwork quality lower spell failure?
      Answer: No. The chance of arcane spell failure is the same with proficiency, and in masterwork armor.

      Given the character wears a chain shirt and the armor is masterwork and the character has Light Armor Proficiency
      When I work out spell failure
      Then the chance of spell failure is 20

    Scenario: Do the spell failure chances of armor and a shield add together?
      Answer: Yes. Add the armor's chance to the shield's, and roll once.

      Given the character wears leather armor and the character carries a buckler
      When I work out spell failure
      Then the chance of spell failure is 15

  @for:armored-sleep
  Rule: Sleeping in Armor
    Also called: sleep in armor, resting in armor
    In brief: A night in medium or heavy armor leaves you fatigued the next day.

    If you sleep in medium or heavy armor, you are fatigued the next day, with no save. That is -2 to Strength and
    Dexterity, and you cannot run or charge. Light armor does no harm. With the Endurance feat, neither does medium
    armor.

    @clause:night.medium
    Scenario: Sleeping in medium armor is tiring
      Given the armor is medium armor
      Then the sleeper wakes fatigued

    @clause:night.heavy
    Scenario: Sleeping in heavy armor is tiring
      Given the armor is heavy armor
      Then the sleeper wakes fatigued

    @clause:night.endurance
    Scenario: Endurance lets you sleep in medium armor
      Source: Feats > Endurance
      Given the character has Endurance
      Then "night.medium" is set aside

    Scenario Outline: A night in camp
      Given the character wears <armor> and the character has <feat>
      When I spend the night armored
      Then the sleeper wakes <state>

      Examples:
        | armor         | feat      | state    |
        | a chain shirt | Toughness | rested   |
        | a breastplate | Toughness | fatigued |
        | a breastplate | Endurance | rested   |
        | full plate    | Endurance | fatigued |

    Scenario: Does sleeping in medium or heavy armor fatigue me?
      Answer: Yes. A night in medium or heavy armor leaves you fatigued the next day. Light armor does not.

      Given the armor is medium armor
      When I spend the night armored
      Then the sleeper wakes fatigued

    Scenario: Does sleeping in light armor fatigue me?
      Answer: No. You can sleep in light armor with no ill effect.

      Given the armor is light armor
      When I spend the night armored
      Then the sleeper wakes rested

  Rule: Donning Armor
    Source: Equipment > Armor > Getting Into and Out of Armor
    Also called: putting on armor, removing armor, donning hastily, taking off armor

    A minute is 10 rounds. Strapping on a shield is a move action, and so is loosing one.

    - Light armor or hide: 1 minute to don, 5 rounds in haste, and 1 minute to remove.
    - Breastplate, scale mail, chainmail, banded mail or splint mail: 4 minutes to don, 1 minute in haste, and 1 minute
      to remove.
    - Half-plate or full plate: 4 minutes to don, and only with help. Alone it can be donned only in haste, which takes
      4 minutes. Removing it takes 1d4+1 minutes.

    Help halves the time to remove any armor, to don the second group properly, and to don plate in haste. A helper does
    nothing else, and can serve one or two adjacent wearers. Two people cannot help each other dress at once.

    Armor that was donned in haste has an armor bonus and a check penalty that are each 1 worse.

    Scenario: Is hastily donned armor worse?
      Answer: Yes. Its armor bonus and its check penalty are each 1 worse.

      Given the character wears chainmail and the armor was donned hastily
      When I work out my Armor Class
      Then the armor's share is 4

  Rule: Encumbrance
    Source: Carrying, Movement, and Exploration > Carrying Capacity
    Also called: carrying capacity, medium load, heavy load, encumbered

    Add up the weight of all that you carry, armor included. Your Strength sets which load that is. This book leaves out
    the table of weights.

    - A light load has no effect.
    - A medium load limits your Dexterity bonus to AC to +3, and has a check penalty of -3.
    - A heavy load limits it to +1, has a check penalty of -6, and lets you run at only three times your speed.
    - Either one cuts a speed of 30 feet to 20, and 20 feet to 15. A dwarf keeps 20 feet.
    - Where an ability is restricted by armor, such a load counts as medium or heavy armor.
    - In each respect, use the worse of your armor's figure and your load's. They do not add.

    You can lift your maximum load overhead, and twice that off the ground. So overloaded, you lose your Dexterity bonus
    to AC, and move only 5 feet as a full-round action. You can push or drag five times your maximum load: twice that
    in good conditions, and half or less in bad.

    A biped's limits double for each size above Medium. They are three-quarters if it is Small and half if Tiny, and
    halve again for each size below that. A Medium quadruped carries half as much again as a biped, and so does a bigger
    one. A Small quadruped carries what a Medium biped does.

  Rule: Armor for Unusual Creatures
    Source: Equipment > Armor > Armor for Unusual Creatures
    Also called: barding, large armor, small armor

    The listed cost and weight are for a Medium humanoid. For other sizes of humanoid, multiply them:

    - Tiny or smaller: half the cost and a tenth of the weight. The armor bonus is halved too.
    - Small: the same cost and half the weight.
    - Large: twice the cost and weight.
    - Huge: 4 times the cost and 5 times the weight.
    - Gargantuan: 8 times the cost and weight.
    - Colossal: 16 times the cost and 12 times the weight.

    Armor for a creature that is no humanoid costs twice as much again, and weighs the same.
