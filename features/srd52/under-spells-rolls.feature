Feature: What spells do to rolls
  Source: Spells > Spell Descriptions

  @entry:guidance
  Rule: Guidance helps one skill

    @clause:guidance.check @replaces @for:skill,escape,hide,spot
    Scenario: Guidance adds 1d4 to checks with the chosen skill
      Given the attacker is under Guidance
      And the caster's choice covers this
      Then the modifier +1d4

    @clause:guidance.first-aid @replaces @for:stabilize
    Scenario: Guidance can add 1d4 to the check for first aid
      Given the attacker is under Guidance
      And no healer's kit is used
      Then the verdict says: add 1d4 to the check if Guidance was cast for Medicine

    Scenario Outline: Checks with a guided skill
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                  | question                | outcome                             |
        | the attacker is under Guidance and the caster's choice covers this         | I make an ability check | the modifier is 1d4                 |
        | the attacker is not under Guidance and the caster's choice covers this     | I make an ability check | the modifier is 0                   |
        | the attacker is under Guidance and the caster's choice does not cover this | I make an ability check | the modifier is 0                   |
        | the attacker is under Guidance                                             | I give first aid        | "guidance.first-aid" applies        |
        | the attacker is not under Guidance                                         | I give first aid        | "guidance.first-aid" does not apply |
        | the attacker is under Guidance and a healer's kit is used                  | I give first aid        | "guidance.first-aid" does not apply |
        | the attacker is under Guidance                                             | I roll initiative       | the modifier is 0                   |

  @entry:barkskin
  Rule: Barkskin holds AC at 17 or more
    We read the figure as a floor under the whole AC, so a shield or cover is not added on top of it.

    @clause:barkskin.target @replaces @for:attack @reading
    Scenario: Barkskin raises a lower AC to 17
      Given the target is under Barkskin
      Then the final AC is at least 17
      And the verdict says: Barkskin makes the target's AC at least 17

    @clause:barkskin.own @replaces @reading
    Scenario: Barkskin makes its AC at least 17
      Given the attacker is under Barkskin
      Then the Armor Class is at least 17

    Scenario Outline: Skin like bark
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                        | question                  | outcome                               |
        | the target is under Barkskin and the base AC is 12                               | I attack                  | the final AC is 17                    |
        | the target is under Barkskin and the base AC is 12                               | I attack                  | the verdict includes "AC at least 17" |
        | the target is not under Barkskin and the base AC is 12                           | I attack                  | the final AC is 12                    |
        | the attacker is under Barkskin and the Dexterity modifier is 2                   | I work out my Armor Class | the Armor Class is 17                 |
        | the attacker is not under Barkskin and the Dexterity modifier is 2               | I work out my Armor Class | the Armor Class is 12                 |
        | the target is under Barkskin and the base AC is 18                               | I attack                  | the final AC is 18                    |
        | the target is under Barkskin and the base AC is 12 and the target has half cover | I attack                  | the final AC is 17                    |

  @entry:mirror-image
  Rule: Mirror Image may take the hit

    @clause:mirror-image.attack @replaces @for:attack
    Scenario: Mirror Image may turn a hit on a duplicate
      Given the target is under Mirror Image
      And the attacker is not blinded
      Then the verdict says: on a hit, roll a d6 for each Mirror Image duplicate that is left. If any shows 3 or more, one duplicate takes the hit and is destroyed

    Scenario Outline: Three duplicates
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                    | outcome                              |
        | the target is under Mirror Image                             | the verdict includes "3 or more"     |
        | the target is not under Mirror Image                         | "mirror-image.attack" does not apply |
        | the target is under Mirror Image and the attacker is blinded | "mirror-image.attack" does not apply |

  @entry:sanctuary
  Rule: Sanctuary calls for a save before an attack roll

    @clause:sanctuary.attack @replaces @for:attack
    Scenario: Sanctuary makes an attacker save first
      Given the target is under Sanctuary
      Then the verdict says: because of Sanctuary, the attacker must first pass a Wisdom save, or else pick a new target or lose the attack

    @clause:sanctuary.spell @replaces @for:cast
    Scenario: Sanctuary makes a hostile caster save first
      Given the target is under Sanctuary
      And the spell is aimed at someone or something else
      Then the verdict says: to aim a damaging spell at a creature under Sanctuary, the caster must first pass a Wisdom save, or else pick a new target or lose the spell. An area of effect needs no such save

    @clause:sanctuary.ends @replaces @for:attack
    Scenario: Attacking ends Sanctuary
      Given the attacker is under Sanctuary
      Then the verdict says: the attack ends the attacker's own Sanctuary

    @clause:sanctuary.casts @replaces @for:cast
    Scenario: Casting can end Sanctuary
      Given the attacker is under Sanctuary
      Then the verdict says: casting any spell ends the caster's own Sanctuary

    Scenario Outline: Attacks by and on a warded creature
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                           | question       | outcome                           |
        | the target is under Sanctuary                                       | I attack       | "sanctuary.attack" applies        |
        | the target is not under Sanctuary                                   | I attack       | "sanctuary.attack" does not apply |
        | the target is under Sanctuary                                       | I cast a spell | "sanctuary.spell" applies         |
        | the target is not under Sanctuary                                   | I cast a spell | "sanctuary.spell" does not apply  |
        | the target is under Sanctuary and the spell fills an area of effect | I cast a spell | "sanctuary.spell" does not apply  |
        | the attacker is under Sanctuary                                     | I attack       | "sanctuary.ends" applies          |
        | the attacker is not under Sanctuary                                 | I attack       | "sanctuary.ends" does not apply   |
        | the attacker is under Sanctuary                                     | I cast a spell | "sanctuary.casts" applies         |
        | the attacker is not under Sanctuary                                 | I cast a spell | "sanctuary.casts" does not apply  |

  @entry:holy-aura
  Rule: Holy Aura can blind an attacker until its next turn ends

    @clause:holy-aura.flash @replaces @for:attack
    Scenario: Holy Aura can blind a fiend or an undead that hits
      Given the target is under Holy Aura
      And the attacker's type is fiend or the attacker's type is undead or the attacker's type is not known
      And a melee attack
      Then the verdict says: a fiend or an undead that hits in melee must pass a Constitution save or be blinded until its next turn ends

    Scenario Outline: A fiend strikes at the aura
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                             | outcome                          |
        | the target is under Holy Aura and the attacker's type is fiend and a melee attack     | "holy-aura.flash" applies        |
        | the target is not under Holy Aura and the attacker's type is fiend and a melee attack | "holy-aura.flash" does not apply |
        | the target is under Holy Aura and the attacker's type is undead and a melee attack    | "holy-aura.flash" applies        |
        | the target is under Holy Aura and the attacker's type is not known and a melee attack | "holy-aura.flash" applies        |
        | the target is under Holy Aura and the attacker's type is beast and a melee attack     | "holy-aura.flash" does not apply |
        | the target is under Holy Aura and the attacker's type is fiend and a ranged attack    | "holy-aura.flash" does not apply |
