@for:retreat
Feature: Threatened squares
  Source: Combat I > Attacks of Opportunity

  Rule: Threatened Squares
    Source: Combat I > Attacks of Opportunity > Threatened Squares
    Also called: threatening, threatened area, threaten, threatened square
    In brief: You threaten wherever you could make a melee attack. Not if unarmed, grappling, or holding only a ranged
    weapon or a whip.

    You threaten every square into which you could make a melee attack, even out of turn. For most, that is the eight
    squares around them.

    - An unarmed character threatens nothing. A monk, Improved Unarmed Strike, natural weapons or a held touch spell
      count as arms.
    - A ranged weapon threatens nothing, and nor does a whip.
    - A reach weapon threatens out to double your natural reach, but not within it. A spiked chain does both.
    - A big creature threatens all of its natural reach. We take it to be tall: a long one reaches less far.
    - A Tiny or smaller creature threatens no square around it.
    - You threaten nothing while grappling, or while casting a spell of 1 round or more.

    @clause:unable.arms @group:unable
    Scenario Outline: <rule> threatens no squares
      Given the enemy wields <arms>
      And the enemy does not have Improved Unarmed Strike
      Then the square is not threatened
      And no attack of opportunity is provoked

      Examples:
        | id      | arms            | rule                 |
        | unarmed | no weapon       | An unarmed character |
        | ranged  | a ranged weapon | A ranged weapon      |
        | whip    | a whip          | A whip               |

    @clause:unable.busy @group:unable
    Scenario Outline: <rule>
      Given <state>
      Then the square is not threatened
      And no attack of opportunity is provoked

      Examples:
        | id        | state                                     | rule                                            |
        | grappling | the enemy is grappling                    | A grappler threatens no squares                 |
        | casting   | the enemy is in the midst of a long spell | A caster threatens nothing during a long spell  |
        | helpless  | the enemy is helpless or dead             | The helpless cannot attack                      |
        | nauseated | the enemy is nauseated                    | The nauseated cannot attack                     |
        | panicked  | the enemy is panicked                     | The panicked do not attack                      |
        | stunned   | the enemy is stunned                      | The stunned cannot act, so cannot attack        |
        | dazed     | the enemy is dazed                        | The dazed cannot act, so cannot attack          |
        | cowering  | the enemy is cowering or fascinated       | The cowering and the fascinated take no actions |
        | tiny      | the enemy is Tiny, Diminutive or Fine     | A Tiny creature threatens no square around it   |

    @clause:unable.nobody @group:unable
    Scenario: Nothing provokes where no enemy threatens
      Given no enemy is within striking distance
      Then the square is not threatened
      And no attack of opportunity is provoked

    @clause:menace.natural
    Scenario Outline: A tall <size> creature reaches <feet> feet
      Source: Combat II > Table: Creature Size and Scale

      Given the enemy is <size>
      Then the enemy's natural reach is <feet>

      Examples:
        | size       | feet |
        | Large      | 10   |
        | Huge       | 15   |
        | Gargantuan | 20   |
        | Colossal   | 30   |

    @clause:menace.doubled
    Scenario: A reach weapon doubles the distance threatened
      Given the enemy wields a reach weapon or the enemy wields a spiked chain
      And the enemy's stated reach is not given
      Then the threatened distance is twice the enemy's natural reach

    @clause:menace.stated
    Scenario: A stated reach is the distance threatened
      Given the enemy's stated reach is given
      Then the threatened distance is the enemy's stated reach

    @clause:unable.far @group:unable
    Scenario: Only squares within reach are threatened
      Given the distance is given
      And the distance is more than the threatened distance
      And the turn does not include closing in
      And the turn does not include making a charge
      And the path does not go on through threatened squares
      Then the square is not threatened
      And no attack of opportunity is provoked

    @clause:unable.near @group:unable
    Scenario: A reach weapon does not threaten the squares close by
      Given the enemy wields a reach weapon
      And the enemy does not have Improved Unarmed Strike
      And the distance is given
      And the distance is at most the enemy's natural reach
      And the character leaves no threatened square
      Then the square is not threatened
      And no attack of opportunity is provoked

    Scenario Outline: Who threatens
      Given <state>
      When I ask what it provokes
      Then the square is <result>

      Examples:
        | state                                                                      | result         |
        | the enemy wields natural weapons                                           | threatened     |
        | the enemy wields a touch spell                                             | threatened     |
        | the enemy wields a whip                                                    | not threatened |
        | the enemy wields a whip and the enemy has Improved Unarmed Strike          | threatened     |
        | the enemy wields a ranged weapon and the enemy has Improved Unarmed Strike | threatened     |
        | the enemy is in the midst of a long spell                                  | not threatened |
        | the enemy is asleep                                                        | not threatened |
        | the enemy is dead                                                          | not threatened |
        | the enemy is nauseated                                                     | not threatened |
        | the enemy is panicked                                                      | not threatened |
        | the enemy is stunned                                                       | not threatened |
        | the enemy is dazed                                                         | not threatened |
        | the enemy is cowering                                                      | not threatened |
        | the enemy is fascinated                                                    | not threatened |
        | the enemy is Tiny                                                          | not threatened |
        | the enemy is Small                                                         | threatened     |

    Scenario Outline: No threat, no attack
      Given <state>
      And the turn includes drinking a potion
      When I ask what it provokes
      Then the square is not threatened
      And "unable.<rule>" says "no attack of opportunity is provoked"

      Examples:
        | state                                                 | rule           |
        | the enemy wields no weapon                            | arms.unarmed   |
        | the enemy wields a ranged weapon                      | arms.ranged    |
        | the enemy wields a whip                               | arms.whip      |
        | the enemy is grappling                                | busy.grappling |
        | the enemy is in the midst of a long spell             | busy.casting   |
        | the enemy is helpless                                 | busy.helpless  |
        | the enemy is nauseated                                | busy.nauseated |
        | the enemy is panicked                                 | busy.panicked  |
        | the enemy is stunned                                  | busy.stunned   |
        | the enemy is dazed                                    | busy.dazed     |
        | the enemy is cowering                                 | busy.cowering  |
        | the enemy is Diminutive                               | busy.tiny      |
        | the enemy is Fine                                     | busy.tiny      |
        | no enemy is within striking distance                  | nobody         |
        | the distance is 10                                    | far            |
        | the enemy wields a reach weapon and the distance is 5 | near           |

    Scenario: A reach weapon, at no stated distance
      Given the enemy wields a reach weapon
      When I ask what it provokes
      Then the square is threatened

    Scenario Outline: How far a threat goes
      Given the enemy is <size>
      And the enemy wields <arms>
      And the distance is <feet>
      When I ask what it provokes
      Then the square is <result>

      Examples:
        | size   | arms           | feet | result         |
        | Medium | a melee weapon | 5    | threatened     |
        | Medium | a melee weapon | 10   | not threatened |
        | Medium | a reach weapon | 10   | threatened     |
        | Medium | a reach weapon | 15   | not threatened |
        | Medium | a spiked chain | 5    | threatened     |
        | Medium | a spiked chain | 10   | threatened     |
        | Large  | a melee weapon | 5    | threatened     |
        | Large  | a reach weapon | 10   | not threatened |
        | Large  | a reach weapon | 20   | threatened     |

    Scenario Outline: Natural reach
      Given the enemy is <size>
      When I ask what it provokes
      Then the threatened distance is <feet>

      Examples:
        | size       | feet |
        | Large      | 10   |
        | Huge       | 15   |
        | Gargantuan | 20   |
        | Colossal   | 30   |

    Scenario Outline: Where the move starts is not where it provokes
      Given the enemy wields a reach weapon
      And the distance is <feet>
      And <scene>
      When I ask what it provokes
      Then the square is threatened

      Examples:
        | feet | scene                                       |
        | 30   | the turn includes closing in                |
        | 30   | the turn includes making a charge           |
        | 30   | the path goes on through threatened squares |
        | 5    | the turn includes moving                    |
        | 5    | the enemy has Improved Unarmed Strike       |
        | 15   | the enemy's stated reach is 15              |

    Scenario: Do I threaten squares while unarmed?
      Answer: No. An unarmed character threatens nothing and makes no attacks of opportunity, without Improved Unarmed
      Strike or the like.

      Given the enemy wields no weapon
      When I ask what it provokes
      Then the square is not threatened

    Scenario: Can a monk make attacks of opportunity unarmed?
      Answer: Yes. A monk, or anyone with Improved Unarmed Strike, counts as armed.

      Given the enemy wields no weapon
      And the enemy has Improved Unarmed Strike
      When I ask what it provokes
      Then an attack of opportunity could be made

    Scenario: Can I make an attack of opportunity with a bow?
      Answer: No. An attack of opportunity is a melee attack, and a ranged weapon threatens no squares.

      Given the enemy wields a ranged weapon
      When I ask what it provokes
      Then no attack of opportunity can be made

    Scenario: Do I threaten adjacent squares with a reach weapon?
      Answer: No. A reach weapon threatens squares 10 feet away, but not those beside you. A spiked chain is the
      exception.

      Given the enemy wields a reach weapon
      And the distance is 5
      When I ask what it provokes
      Then the square is not threatened

    Scenario: Do I threaten diagonal squares?
      Answer: Yes. You threaten every adjacent square, the diagonal ones included.

      Given the distance is 5
      When I ask what it provokes
      Then the square is threatened

    Scenario: Do I threaten squares while grappling?
      Answer: No. A grappler threatens no squares, and so makes no attacks of opportunity.

      Given the enemy is grappling
      When I ask what it provokes
      Then the square is not threatened

    Scenario: Can I make an attack of opportunity while prone?
      Answer: Yes. You can still make melee attacks while prone, at the usual penalty.

      Given the enemy is prone
      When I ask what it provokes
      Then an attack of opportunity could be made

  @entry:attacks-of-opportunity,flat-footed,combat-reflexes,confused
  Rule: Some who threaten still cannot strike

    @clause:unable.flat-footed @group:unable
    Scenario: The flat-footed make no attacks of opportunity
      Source: Conditions > Flat-Footed

      Given the enemy is flat-footed
      Then no attack of opportunity is provoked

    @clause:reflexes.flat-footed
    Scenario: Combat Reflexes works while flat-footed
      Source: Feats > Combat Reflexes

      Given the enemy has Combat Reflexes
      Then "unable.flat-footed" is set aside

    @clause:unable.total-defense @group:unable
    Scenario: Total defense allows no attacks of opportunity
      Source: Combat I > Total Defense

      Given the enemy is using total defense
      Then no attack of opportunity is provoked

    @clause:unable.confused @group:unable
    Scenario: The confused strike only at those they are already set on
      Source: Conditions > Confused

      Given the enemy is confused
      And the enemy is not set on attacking the character
      Then no attack of opportunity is provoked

    Scenario Outline: Off guard
      Given the turn includes moving
      And <state>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | state                                                                     | attacks |
        | the enemy is flat-footed and the enemy has Combat Reflexes                | 1       |
        | the enemy is surprised                                                    | 0       |
        | the enemy is confused and the enemy is set on attacking the character     | 1       |
        | the enemy is confused and the enemy is not set on attacking the character | 0       |
        | the enemy is fighting defensively                                         | 1       |

    Scenario: Can I make an attack of opportunity while flat-footed?
      Answer: No. A flat-footed character makes no attacks of opportunity, unless it has Combat Reflexes.

      Given the enemy is flat-footed
      When I ask what it provokes
      Then no attack of opportunity can be made

    Scenario: Can I make an attack of opportunity while using total defense?
      Answer: No. Total defense allows no attacks of opportunity.

      Given the enemy is using total defense
      When I ask what it provokes
      Then no attack of opportunity can be made

  @entry:attacks-of-opportunity,invisible,blinded
  Rule: Cover and total concealment prevent the attack
    Source: Combat II > Cover; Concealment

    @clause:unable.cover @group:unable
    Scenario: There is no attack of opportunity against a foe with cover
      Given the character has cover from the enemy
      Then no attack of opportunity is provoked

    @clause:unable.concealed @group:unable
    Scenario: There is no attack of opportunity against a foe with total concealment
      Given the character has total concealment from the enemy or the character is invisible or the enemy is blinded
      And the enemy does not have blindsight
      Then no attack of opportunity is provoked

    @clause:unable.dark @group:unable
    Scenario: Darkness gives total concealment, which prevents attacks of opportunity
      Given darkness
      And the enemy does not have darkvision
      And the enemy does not have blindsight
      Then no attack of opportunity is provoked

    Scenario Outline: Out of sight
      Given the turn includes moving
      And <scene>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | scene                                                   | attacks |
        | the character has total concealment from the enemy      | 0       |
        | the enemy is blinded                                    | 0       |
        | the character is invisible and the enemy has blindsight | 1       |
        | darkness                                                | 0       |
        | darkness and the enemy has darkvision                   | 1       |
        | darkness and the enemy has blindsight                   | 1       |
        | shadowy light                                           | 1       |

    Scenario: Can I make an attack of opportunity against a foe with cover?
      Answer: No. You cannot make an attack of opportunity against a foe that has cover from you.

      Given the character has cover from the enemy
      And the turn includes moving
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Can I make an attack of opportunity against a foe with concealment?
      Answer: Yes. Only total concealment prevents it. The usual miss chance applies.

      Given shadowy light
      And the turn includes moving
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Can I make an attack of opportunity against an invisible foe?
      Answer: No. Total concealment prevents attacks of opportunity, even if you know the square.

      Given the character is invisible
      And the turn includes moving
      When I ask what it provokes
      Then no attack of opportunity is provoked
