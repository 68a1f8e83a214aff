Feature: What spells do to a turn
  Source: Spellcasting > Spell Descriptions

  @entry:haste
  Rule: Haste gives one more action, for one weapon attack or a few other things
    A grapple or a shove is not called a weapon attack, so we do not let it be the extra action.

    @clause:haste.action @group:turn.actions @reading
    Scenario: Haste gives an extra action of a limited kind
      Given the attacker is under Haste
      And the turn includes attack, dash, disengage, hide or object use or the free interactions needed are at least 2
      Then the turn has 1 action

    @clause:haste.limits @for:turn
    Scenario: Haste's extra action has only a few uses
      Given the attacker is under Haste
      Then the verdict says: Haste's extra action can be only one weapon attack, Dash, Disengage, Hide or Use an Object

    Scenario Outline: A hasted turn
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                            | outcome                       |
        | the attacker is under Haste and the turn includes attack and the turn includes an action spell                       | it is allowed                 |
        | the attacker is not under Haste and the turn includes attack and the turn includes an action spell                   | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes dash and the turn includes an action spell                         | it is allowed                 |
        | the attacker is under Haste and the turn includes disengage and the turn includes an action spell                    | it is allowed                 |
        | the attacker is under Haste and the turn includes hide and the turn includes an action spell                         | it is allowed                 |
        | the attacker is under Haste and the turn includes object use and the turn includes an action spell                   | it is allowed                 |
        | the attacker is under Haste and weapon draws are 2 and the turn includes an action spell                             | it is allowed                 |
        | the attacker is under Haste and the turn includes dodge and the turn includes an action spell                        | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes dodge and weapon draws are 1 and the turn includes an action spell | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes dodge                                                              | "haste.limits" applies        |
        | the attacker is not under Haste and the turn includes dodge                                                          | "haste.limits" does not apply |
        | the attacker is under Haste and the turn includes an action spell and the turn includes an action cantrip            | it is not allowed             |

  @entry:haste
  Rule: Extra Attack does not apply to Haste's action

    @clause:haste.one-attack @for:turn
    Scenario: Haste's extra action holds a single attack
      Given "haste.action" applies
      And the Attack actions are at least 1
      And dash plus disengage plus hide plus object use is 0
      And the actions needed are equal to the actions to spend
      And the number of strikes plus the attacks per action is more than the Attack actions times the attacks per action plus 1
      Then it is not allowed: Haste's extra action gives one attack, even with Extra Attack

    Scenario Outline: How many attacks a hasted fighter makes
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                                                                                        | outcome           |
        | the attacker is under Haste and attacks are 4 and the character has Extra Attack and 2 attacks per action                                                                        | it is not allowed |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 3                                                                        | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 2 and the turn includes an action spell                                  | it is not allowed |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 1 and the turn includes an action spell                                  | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 2 and the turn includes dash                                             | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 2                                                                        | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 5 and the character has Action Surge                                     | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 6 and the character has Action Surge                                     | it is not allowed |
        | the character has Extra Attack and 2 attacks per action and attacks are 2                                                                                                        | it is allowed     |
        | the attacker is under Haste and the character has Extra Attack and 2 attacks per action and attacks are 2 and the turn includes dash and the turn includes an other bonus action | it is allowed     |

  @entry:slow-spell
  Rule: Slow cuts a turn down

    @clause:slow-spell.either @for:turn
    Scenario: Slow allows an action or a bonus action, and not both
      Given the attacker is under Slow
      And the actions needed are at least 1
      And the bonus actions needed are at least 1
      Then it is not allowed: Slow allows an action or a bonus action, but not both

    @clause:slow-spell.one-attack @for:turn
    Scenario: Slow allows only one attack
      Given the attacker is under Slow
      And attacks plus grapples plus shoves plus off-hand attacks is more than 1
      Then it is not allowed: Slow allows only one attack

    Scenario Outline: A slowed turn
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                    | outcome           |
        | the attacker is under Slow and the turn includes dodge and the turn includes an other bonus action           | it is not allowed |
        | the attacker is not under Slow and the turn includes dodge and the turn includes an other bonus action       | it is allowed     |
        | the attacker is under Slow and the turn includes an other bonus action                                       | it is allowed     |
        | the attacker is under Slow and the turn includes dodge                                                       | it is allowed     |
        | the attacker is under Slow and attacks are 2 and the character has Extra Attack and 2 attacks per action     | it is not allowed |
        | the attacker is not under Slow and attacks are 2 and the character has Extra Attack and 2 attacks per action | it is allowed     |
        | the attacker is under Slow and attacks are 1 and the character has Extra Attack and 2 attacks per action     | it is allowed     |

  @entry:slow-spell
  Rule: Slow may delay a spell

    @clause:slow-spell.cast @for:cast
    Scenario: Slow may delay a spell that takes an action
      Given the attacker is under Slow
      And the spell's casting time is an action or the spell's casting time is not known
      Then the verdict says: under Slow, roll a d20 for a spell that takes an action. On 11 or more it takes effect next turn, and is wasted unless that turn's action completes it

    Scenario Outline: Casting while slowed
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                 | outcome                          |
        | the attacker is under Slow and the spell's casting time is an action      | "slow-spell.cast" applies        |
        | the attacker is not under Slow and the spell's casting time is an action  | "slow-spell.cast" does not apply |
        | the attacker is under Slow and the spell's casting time is not known      | "slow-spell.cast" applies        |
        | the attacker is under Slow and the spell's casting time is a bonus action | "slow-spell.cast" does not apply |

  @entry:slow-spell,confusion,shocking-grasp
  Rule: Slow, Confusion and Shocking Grasp take away reactions

    @clause:under.unreactive
    Scenario Outline: Slow, Confusion or Shocking Grasp leaves the <who> no reactions
      Given the <who> is under Slow, Confusion or Shocking Grasp
      Then a spell denies the <who> its reactions

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: No reactions
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                    | question      | outcome                           |
        | the attacker is under Slow and the turn includes an other reaction           | I take a turn | it is not allowed                 |
        | the attacker is under Confusion and the turn includes an other reaction      | I take a turn | it is not allowed                 |
        | the attacker is under Shocking Grasp and the turn includes an other reaction | I take a turn | it is not allowed                 |
        | the attacker is not under Slow and the turn includes an other reaction       | I take a turn | it is allowed                     |
        | the target is under Slow                                                     | I retreat     | it provokes no opportunity attack |
        | the target is under Confusion                                                | I retreat     | it provokes no opportunity attack |
        | the target is under Shocking Grasp                                           | I retreat     | it provokes no opportunity attack |
        | the target is not under Slow                                                 | I retreat     | it provokes an opportunity attack |

  @entry:slow-spell,confusion,shocking-grasp
  Rule: What a creature with no reactions cannot do

    @clause:unreactive.turn @for:turn
    Scenario: A spell keeps it from reacting
      Given a spell denies the attacker its reactions
      And the reactions needed are at least 1
      Then it is not allowed: the spell that it is under keeps it from taking reactions

    @clause:unreactive.attack @for:attack
    Scenario: A spell keeps it from making an opportunity attack
      Given a spell denies the attacker its reactions
      And the attack is an opportunity attack
      Then it is not allowed: the spell that it is under keeps it from taking reactions

    @clause:unreactive.cast @for:cast
    Scenario: A spell keeps it from casting as a reaction
      Given a spell denies the attacker its reactions
      And the spell's casting time is a reaction
      Then it is not allowed: the spell that it is under keeps it from taking reactions

    @clause:unreactive.ready @for:ready
    Scenario: A readied action needs a reaction
      Given the attacker is under Slow or Confusion
      Then the verdict says: while the spell lasts, it cannot take the reaction that a readied action needs

    @clause:unreactive.retreat
    Scenario: An enemy that a spell keeps from reacting makes no opportunity attack
      Given a spell denies the target its reactions
      Then "retreat.provokes" is set aside

    Scenario Outline: Trying to react
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                             | question          | outcome                           |
        | the attacker is under Slow and the turn includes an other reaction    | I take a turn     | it is not allowed                 |
        | the turn includes an other reaction                                   | I take a turn     | it is allowed                     |
        | the attacker is under Slow                                            | I take a turn     | it is allowed                     |
        | the attacker is under Slow and the attack is an opportunity attack    | I attack          | it is not allowed                 |
        | the attack is an opportunity attack                                   | I attack          | it is allowed                     |
        | the attacker is under Slow                                            | I attack          | it is allowed                     |
        | the attacker is under Slow and the spell's casting time is a reaction | I cast a spell    | it is not allowed                 |
        | the spell's casting time is a reaction                                | I cast a spell    | it is allowed                     |
        | the attacker is under Slow                                            | I cast a spell    | it is allowed                     |
        | the attacker is under Slow                                            | I ready an action | "unreactive.ready" applies        |
        | the attacker is under Confusion                                       | I ready an action | "unreactive.ready" applies        |
        | the attacker is not under Slow                                        | I ready an action | "unreactive.ready" does not apply |
        | the target is under Slow                                              | I retreat         | it provokes no opportunity attack |
        | bright light                                                          | I retreat         | it provokes an opportunity attack |

  @entry:expeditious-retreat
  Rule: Expeditious Retreat makes Dash a bonus action

    @clause:expeditious-retreat.dash @for:turn @group:turn.costs @group:quick-spells
    Scenario: Expeditious Retreat lets it Dash as a bonus action
      Given the attacker is under Expeditious Retreat
      And the turn includes dash
      And "quick.deed.dash" does not apply
      And the attacker is not under Slow
      Then "turn.action.dash" is set aside
      And each dash costs an action or bonus action
      And the verdict says: with Expeditious Retreat, one Dash can be its bonus action

    @clause:expeditious-retreat.move @for:move
    Scenario: Expeditious Retreat offers a Dash each turn
      Given the attacker is under Expeditious Retreat
      Then the verdict says: Expeditious Retreat lets it Dash as a bonus action, which counts here only if a Dash is named

    Scenario Outline: A quick Dash
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                                        | question      | outcome                                                 |
        | the attacker is under Expeditious Retreat and the turn includes dash and the turn includes an attack                                             | I take a turn | it is allowed                                           |
        | the attacker is under Expeditious Retreat and the turn includes dash and the turn includes an attack                                             | I take a turn | the verdict includes "one Dash can be its bonus action" |
        | the attacker is not under Expeditious Retreat and the turn includes dash and the turn includes an attack                                         | I take a turn | "expeditious-retreat.dash" does not apply               |
        | the attacker is under Expeditious Retreat and the turn includes an attack                                                                        | I take a turn | "expeditious-retreat.dash" does not apply               |
        | the attacker is under Expeditious Retreat and the turn includes dash and the turn includes an other bonus action and the turn includes an attack | I take a turn | it is not allowed                                       |
        | the attacker is under Expeditious Retreat and the turn includes dash and the attacker is under Slow and the turn includes an attack              | I take a turn | "expeditious-retreat.dash" does not apply               |
        | the attacker is under Expeditious Retreat and the turn includes dash and the turn includes an attack and the turn includes dodge                 | I take a turn | it is not allowed                                       |
        | the attacker is under Expeditious Retreat                                                                                                        | I move        | "expeditious-retreat.move" applies                      |
        | the attacker is not under Expeditious Retreat                                                                                                    | I move        | "expeditious-retreat.move" does not apply               |

    Scenario Outline: Expeditious Retreat and Cunning Action share one bonus action
      Given the attacker is under Expeditious Retreat and the attacker has Cunning Action and the turn includes dash
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                              | result                                    |
        | the turn includes an attack                            | it is allowed                             |
        | the turn includes an attack                            | "expeditious-retreat.dash" does not apply |
        | the turn includes an attack and the turn includes hide | it is not allowed                         |

  @entry:slow-spell
  Rule: Slow leaves no room for a quick deed

    @clause:slow-spell.no-quick @for:turn
    Scenario: Under Slow, a feature gains nothing by using the bonus action
      Given the attacker is under Slow
      Then "quick.deed" is set aside

    Scenario Outline: A slowed rogue
      Given the attacker has Cunning Action and the turn includes dash
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                  | result            |
        | the attacker is under Slow                                 | it is allowed     |
        | the attacker is under Slow and the turn includes an attack | it is not allowed |
        | the turn includes an attack                                | it is allowed     |

  @entry:command-spell,fear-spell,eyebite,confusion,compulsion,dominate-beast,dominate-person,dominate-monster,suggestion,mass-suggestion,irresistible-dance
  Rule: Spells that direct a creature

    @clause:command-spell.turn @for:turn,move,stand
    Scenario: Command decides its next turn
      Given the attacker is under Command
      Then the verdict says: it must spend its next turn obeying the Command

    @clause:fear-spell.flees @for:turn,move
    Scenario: Fear makes it run
      Given the attacker is under Fear
      Then the verdict says: under Fear it must Dash away from the caster by the safest route each turn, unless it has nowhere to go

    @clause:eyebite.flees @for:turn,move
    Scenario: Eyebite's panic makes it run
      Given the attacker is under Eyebite
      And the gaze brings panic
      Then the verdict says: it must Dash away from the caster of Eyebite each turn, by the safest and shortest route

    @clause:confusion.turn @for:attack,turn,move,cast
    Scenario: Confusion leaves its turn to a d10
      Given the attacker is under Confusion
      Then the verdict says: roll a d10 for Confusion first. On 1 it moves at random with no action, on 2 to 6 it does not move or act, on 7 or 8 it makes a melee attack on a random creature in reach, and on 9 or 10 it chooses

    @clause:compulsion.turn @for:turn,move
    Scenario: Compulsion directs its movement
      Given the attacker is under Compulsion
      Then the verdict says: if the caster of Compulsion has named a direction, it must use all the movement that it can to go that way

    @clause:dominate.turn @for:turn,move
    Scenario: A dominated creature obeys the caster
      Given the attacker is under Dominate Beast, Dominate Person or Dominate Monster
      Then the verdict says: being dominated, it does its best to obey the caster's commands

    @clause:suggestion.turn @for:turn
    Scenario: Suggestion sets its course
      Given the attacker is under Suggestion or Mass Suggestion
      Then the verdict says: it follows the suggested course as best it can

    @clause:dance.turn @for:turn,stand,speed
    Scenario: Irresistible Dance takes all its movement
      Given the attacker is under Irresistible Dance
      Then the verdict says: all its movement goes on dancing in place, and a new Wisdom save against Irresistible Dance takes its action

    Scenario Outline: A turn that is not its own
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                   | outcome                             |
        | the attacker is under Command                               | "command-spell.turn" applies        |
        | the attacker is not under Command                           | "command-spell.turn" does not apply |
        | the attacker is under Fear                                  | "fear-spell.flees" applies          |
        | the attacker is not under Fear                              | "fear-spell.flees" does not apply   |
        | the attacker is under Eyebite and the gaze brings panic     | "eyebite.flees" applies             |
        | the attacker is not under Eyebite and the gaze brings panic | "eyebite.flees" does not apply      |
        | the attacker is under Eyebite and the gaze brings sickness  | "eyebite.flees" does not apply      |
        | the attacker is under Confusion                             | "confusion.turn" applies            |
        | the attacker is not under Confusion                         | "confusion.turn" does not apply     |
        | the attacker is under Compulsion                            | "compulsion.turn" applies           |
        | the attacker is not under Compulsion                        | "compulsion.turn" does not apply    |
        | the attacker is under Dominate Beast                        | "dominate.turn" applies             |
        | the attacker is under Dominate Person                       | "dominate.turn" applies             |
        | the attacker is under Dominate Monster                      | "dominate.turn" applies             |
        | the attacker is not under Dominate Beast                    | "dominate.turn" does not apply      |
        | the attacker is under Suggestion                            | "suggestion.turn" applies           |
        | the attacker is under Mass Suggestion                       | "suggestion.turn" applies           |
        | the attacker is not under Suggestion                        | "suggestion.turn" does not apply    |
        | the attacker is under Irresistible Dance                    | "dance.turn" applies                |
        | the attacker is not under Irresistible Dance                | "dance.turn" does not apply         |

  @entry:stinking-cloud,bestow-curse
  Rule: Stinking Cloud and Bestow Curse can waste an action

    @clause:stinking-cloud.turn @for:turn
    Scenario: A failed save against Stinking Cloud costs its action
      Given the attacker is under Stinking Cloud
      And the spell's area has a hold on the creature
      Then "turn.has-action" is set aside
      And the verdict says: having failed its save against Stinking Cloud, it spends its action retching

    @clause:stinking-cloud.act @for:attack,cast,hide
    Scenario: Stinking Cloud may have taken its action
      Given the attacker is under Stinking Cloud
      And the spell's area has a hold on the creature
      Then the verdict says: on a turn when it fails its save against Stinking Cloud, it has no action for this

    @clause:bestow-curse.turn @for:turn
    Scenario: Bestow Curse can waste its action
      Given the attacker is under Bestow Curse
      And the caster's choice covers this
      Then the verdict says: it must pass a Wisdom save against the curse as its turn starts, or waste its action

    Scenario Outline: An action lost
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                         | question      | outcome                             |
        | the attacker is under Stinking Cloud and the turn includes dodge                                                  | I take a turn | it is not allowed                   |
        | the attacker is not under Stinking Cloud and the turn includes dodge                                              | I take a turn | it is allowed                       |
        | the attacker is under Stinking Cloud and the spell's area has no hold on the creature and the turn includes dodge | I take a turn | it is allowed                       |
        | the attacker is under Stinking Cloud                                                                              | I attack      | "stinking-cloud.act" applies        |
        | the attacker is not under Stinking Cloud                                                                          | I attack      | "stinking-cloud.act" does not apply |
        | the attacker is under Stinking Cloud and the spell's area has no hold on the creature                             | I attack      | "stinking-cloud.act" does not apply |
        | the attacker is under Bestow Curse and the caster's choice covers this                                            | I take a turn | "bestow-curse.turn" applies         |
        | the attacker is not under Bestow Curse and the caster's choice covers this                                        | I take a turn | "bestow-curse.turn" does not apply  |
        | the attacker is under Bestow Curse and the caster's choice does not cover this                                    | I take a turn | "bestow-curse.turn" does not apply  |

    Scenario: Retching in the cloud
      Given the attacker is under Stinking Cloud
      When I take a turn
      Then the verdict includes "spends its action retching"

  @entry:gaseous-form,wind-walk
  Rule: A mist cannot fight

    @clause:gaseous-form.attack @for:attack,grapple,shove,cast
    Scenario: Gaseous Form cannot attack or cast spells
      Given the attacker is under Gaseous Form
      Then it is not allowed: a creature in Gaseous Form cannot attack or cast spells

    @clause:gaseous-form.turn @for:turn
    Scenario: Gaseous Form cannot attack, cast, talk or handle objects
      Given the attacker is under Gaseous Form
      And the turn includes attack, grapple, shove, action spell, action cantrip, bonus action spell, bonus action cantrip, reaction spell, object use, potion, weapon draw, other interaction, dropping an item or speaking
      Then it is not allowed: a creature in Gaseous Form cannot attack, cast spells, talk or handle objects

    @clause:wind-walk.turn @for:turn,cast
    Scenario: Wind Walk's cloud form can only Dash or change back
      Given the attacker is under Wind Walk
      Then the verdict says: in Wind Walk's cloud form, its only actions are to Dash or to start the 1-minute change back

    @clause:wind-walk.only @for:turn
    Scenario: Wind Walk's cloud form has no other action
      Given the attacker is under Wind Walk
      And the actions needed are more than dash plus other action
      Then it is not allowed: in cloud form it can only Dash or change back

    @clause:wind-walk.attack @for:attack,grapple,shove
    Scenario: Wind Walk's cloud form has no action to attack with
      Given the attacker is under Wind Walk
      Then it is not allowed: in cloud form it can only Dash or change back

    Scenario Outline: A turn as a cloud
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                     | question      | outcome                         |
        | the attacker is under Gaseous Form                                            | I attack      | it is not allowed               |
        | the attacker is not under Gaseous Form                                        | I attack      | it is allowed                   |
        | the attacker is under Gaseous Form and the turn includes attack               | I take a turn | it is not allowed               |
        | the attacker is not under Gaseous Form and the turn includes attack           | I take a turn | it is allowed                   |
        | the attacker is under Gaseous Form and the turn includes grapple              | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes shove                | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes action spell         | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes action cantrip       | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes bonus action spell   | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes bonus action cantrip | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes reaction spell       | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes object use           | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes potion               | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes weapon draw          | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes other interaction    | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes dropping an item     | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes speaking             | I take a turn | it is not allowed               |
        | the attacker is under Gaseous Form and the turn includes dash                 | I take a turn | it is allowed                   |
        | the attacker is under Wind Walk                                               | I take a turn | "wind-walk.turn" applies        |
        | the attacker is not under Wind Walk                                           | I take a turn | "wind-walk.turn" does not apply |
        | the attacker is under Wind Walk and the turn includes dodge                   | I take a turn | it is not allowed               |
        | the attacker is not under Wind Walk and the turn includes dodge               | I take a turn | it is allowed                   |
        | the attacker is under Wind Walk and the turn includes dash                    | I take a turn | it is allowed                   |
        | the attacker is under Wind Walk and the turn includes an other action         | I take a turn | it is allowed                   |
        | the attacker is under Wind Walk                                               | I attack      | it is not allowed               |
        | the attacker is not under Wind Walk                                           | I attack      | it is allowed                   |

  @entry:polymorph,antimagic-field,feeblemind
  Rule: Polymorph, Antimagic Field and Feeblemind stop spellcasting

    @clause:no-spells.cast @for:cast
    Scenario: Polymorph, Antimagic Field or Feeblemind keeps it from casting
      Given the attacker is under Polymorph, Antimagic Field or Feeblemind
      Then it is not allowed: the spell that it is under keeps it from casting spells

    @clause:no-spells.turn @for:turn
    Scenario: Feeblemind leaves no spell in its turn
      Given the attacker is under Feeblemind
      And the turn includes action spell, action cantrip, bonus action spell, bonus action cantrip or reaction spell
      Then it is not allowed: Feeblemind keeps it from casting spells

    Scenario Outline: No spells
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                      | question       | outcome           |
        | the attacker is under Polymorph                                                | I cast a spell | it is not allowed |
        | the attacker is under Antimagic Field                                          | I cast a spell | it is not allowed |
        | the attacker is under Feeblemind                                               | I cast a spell | it is not allowed |
        | the attacker is not under Polymorph                                            | I cast a spell | it is allowed     |
        | the attacker is under Feeblemind and the turn includes an action spell         | I take a turn  | it is not allowed |
        | the attacker is not under Feeblemind and the turn includes an action spell     | I take a turn  | it is allowed     |
        | the attacker is under Feeblemind and the turn includes an action cantrip       | I take a turn  | it is not allowed |
        | the attacker is under Feeblemind and the turn includes an bonus action spell   | I take a turn  | it is not allowed |
        | the attacker is under Feeblemind and the turn includes an bonus action cantrip | I take a turn  | it is not allowed |
        | the attacker is under Feeblemind and the turn includes an reaction spell       | I take a turn  | it is not allowed |
        | the attacker is under Feeblemind and the turn includes dodge                   | I take a turn  | it is allowed     |

  @entry:feeblemind
  Rule: Feeblemind ruins Intelligence and Charisma

    @clause:feeblemind.scores @for:save,skill
    Scenario: Feeblemind makes Intelligence and Charisma 1
      Given the attacker is under Feeblemind or the target is under Feeblemind
      Then the verdict says: a creature under Feeblemind has Intelligence and Charisma 1, so each gives a modifier of -5

    Scenario Outline: Rolls with a shattered mind
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                            | outcome                            |
        | the attacker is under Feeblemind     | "feeblemind.scores" applies        |
        | the target is under Feeblemind       | "feeblemind.scores" applies        |
        | the attacker is not under Feeblemind | "feeblemind.scores" does not apply |

  @entry:antimagic-field,banishment,maze,resilient-sphere,nondetection
  Rule: Spells that put a creature out of reach

    @clause:antimagic-field.target @for:cast
    Scenario: Antimagic Field keeps spells off those inside it
      Given the target is under Antimagic Field
      Then it is not allowed: a spell has no effect on a creature in an Antimagic Field

    @clause:banishment.away @for:attack,grapple,shove
    Scenario: Banishment or Maze has taken the target to another plane
      Given the target is under Banishment or Maze
      Then it is not allowed: the spell has sent the target to another plane

    @clause:banishment.apart @for:attack,turn,move,retreat,cast
    Scenario: Banishment or Maze parts a creature from the fight
      Given the attacker is under Banishment or Maze or the target is under Banishment or Maze
      Then the verdict says: a creature that the spell has sent away is on another plane, out of reach of those that it left

    @clause:resilient-sphere.attack @for:attack,grapple,shove
    Scenario: Nothing passes through Resilient Sphere
      Given the attacker is under Resilient Sphere or the target is under Resilient Sphere
      Then it is not allowed: nothing passes into or out of Resilient Sphere

    @clause:resilient-sphere.effects @for:damage,heal,cast
    Scenario: Resilient Sphere stops damage and spells both ways
      Given the attacker is under Resilient Sphere or the target is under Resilient Sphere
      Then the verdict says: no damage, spell or other effect passes into or out of Resilient Sphere, so this holds only if it starts on the same side

    @clause:resilient-sphere.retreat
    Scenario: No opportunity attack passes through Resilient Sphere
      Given the attacker is under Resilient Sphere or the target is under Resilient Sphere
      Then "retreat.provokes" is set aside

    @clause:nondetection.cast @for:cast
    Scenario: Nondetection keeps off divination
      Given the target is under Nondetection
      Then the verdict says: a divination spell cannot target a creature under Nondetection

    Scenario Outline: A target that cannot be touched
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                  | question       | outcome                                   |
        | the target is under Antimagic Field        | I cast a spell | it is not allowed                         |
        | the target is not under Antimagic Field    | I cast a spell | it is allowed                             |
        | the target is under Banishment             | I attack       | it is not allowed                         |
        | the target is under Maze                   | I attack       | it is not allowed                         |
        | the target is not under Banishment         | I attack       | it is allowed                             |
        | the attacker is under Banishment           | I move         | "banishment.apart" applies                |
        | the attacker is under Maze                 | I move         | "banishment.apart" applies                |
        | the target is under Banishment             | I move         | "banishment.apart" applies                |
        | the target is under Maze                   | I move         | "banishment.apart" applies                |
        | the attacker is not under Banishment       | I move         | "banishment.apart" does not apply         |
        | the attacker is under Resilient Sphere     | I attack       | it is not allowed                         |
        | the target is under Resilient Sphere       | I attack       | it is not allowed                         |
        | the attacker is not under Resilient Sphere | I attack       | it is allowed                             |
        | the attacker is under Resilient Sphere     | I cast a spell | "resilient-sphere.effects" applies        |
        | the target is under Resilient Sphere       | I cast a spell | "resilient-sphere.effects" applies        |
        | the attacker is not under Resilient Sphere | I cast a spell | "resilient-sphere.effects" does not apply |
        | the attacker is under Resilient Sphere     | I retreat      | it provokes no opportunity attack         |
        | the target is under Resilient Sphere       | I retreat      | it provokes no opportunity attack         |
        | the attacker is not under Resilient Sphere | I retreat      | it provokes an opportunity attack         |
        | the target is under Nondetection           | I cast a spell | "nondetection.cast" applies               |
        | the target is not under Nondetection       | I cast a spell | "nondetection.cast" does not apply        |

  @entry:maze
  Rule: Leaving Maze takes an action and a DC 20 Intelligence check

    @clause:maze.escape @for:escape @group:spell-escapes
    Scenario: Leaving Maze takes an Intelligence check
      Given the attacker is under Maze
      Then "escape.how" is set aside
      And the verdict says: leaving Maze takes an action and a DC 20 Intelligence check

    Scenario Outline: Lost in the maze
      Given <situation>
      When I try to escape
      Then <outcome>

      Examples:
        | situation                      | outcome                                   |
        | the attacker is under Maze     | "maze.escape" applies                     |
        | the attacker is under Maze     | "escape.how" does not apply               |
        | the attacker is under Maze     | the verdict includes "DC 20 Intelligence" |
        | the attacker is not under Maze | "maze.escape" does not apply              |

  @entry:blink
  Rule: Blink may have taken it away, on a d20

    @clause:blink.away @for:attack,damage,spot,cast,grapple,shove
    Scenario: Blink may have it on the Ethereal Plane
      Given the target is under Blink
      Then the verdict says: a creature under Blink rolls a d20 as each of its turns ends. On 11 or more it is on the Ethereal Plane until its next turn starts, and as a rule only what is there can affect it

    Scenario Outline: Now here, now gone
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                     | outcome                     |
        | the target is under Blink     | "blink.away" applies        |
        | the target is not under Blink | "blink.away" does not apply |

  @entry:globe-of-invulnerability,wind-wall,blade-barrier
  Rule: Barriers that stand between two creatures

    @clause:globe.blocks @for:attack,save,damage,heal,cast
    Scenario: Globe of Invulnerability stops lesser spells from outside
      Given the target is under Globe of Invulnerability
      Then the verdict says: Globe of Invulnerability stops spells up to level 5 that are cast from outside it, and one level more for each slot level above 6

    @clause:wind-wall.shots @for:attack
    Scenario: Wind Wall turns arrows aside
      Given the attacker is under Wind Wall or the target is under Wind Wall
      And a ranged attack
      And not a spell attack
      Then the verdict says: an arrow, a bolt or another ordinary projectile that must cross Wind Wall misses, though a hurled boulder gets through

    @clause:blade-barrier.cover @for:attack,save
    Scenario: Blade Barrier gives three-quarters cover
      Given the target is under Blade Barrier
      And the target does not have three-quarters cover
      Then the verdict says: if Blade Barrier is in the way, add three-quarters cover: +5 to AC and Dexterity saves

    Scenario Outline: Across a barrier
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                 | question       | outcome                              |
        | the target is under Globe of Invulnerability                              | I cast a spell | "globe.blocks" applies               |
        | the target is not under Globe of Invulnerability                          | I cast a spell | "globe.blocks" does not apply        |
        | the attacker is under Wind Wall and a ranged attack                       | I attack       | "wind-wall.shots" applies            |
        | the target is under Wind Wall and a ranged attack                         | I attack       | "wind-wall.shots" applies            |
        | the attacker is not under Wind Wall and a ranged attack                   | I attack       | "wind-wall.shots" does not apply     |
        | the attacker is under Wind Wall and a melee attack                        | I attack       | "wind-wall.shots" does not apply     |
        | the attacker is under Wind Wall and a ranged attack and a spell attack    | I attack       | "wind-wall.shots" does not apply     |
        | the target is under Blade Barrier                                         | I attack       | "blade-barrier.cover" applies        |
        | the target is not under Blade Barrier                                     | I attack       | "blade-barrier.cover" does not apply |
        | the target is under Blade Barrier and the target has three-quarters cover | I attack       | "blade-barrier.cover" does not apply |
