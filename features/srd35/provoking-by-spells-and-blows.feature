@for:retreat
Feature: Provoking by spells and blows
  Source: Combat I > Attacks of Opportunity

  @entry:what-provokes,casting-time
  Rule: Magic that takes concentration provokes
    Source: Combat I > Cast a Spell; Activate Magic Item; Use Special Ability

    @clause:provoke.magic @group:provoking
    Scenario Outline: <deed> provokes, unless it is done defensively
      Given the turn includes <deed>
      And the spell is not cast defensively
      Then the number of openings +1

      Examples:
        | id         | deed                                  |
        | spell      | Casting a spell                       |
        | long-spell | Casting a 1-round spell               |
        | metamagic  | Casting a spontaneous metamagic spell |
        | scroll     | Reading a scroll                      |
        | spell-like | Using a spell-like ability            |

    @clause:safe.defensive @group:safe
    Scenario: Casting defensively does not provoke, but takes a Concentration check
      Given the spell is cast defensively
      And the number of openings is 0
      Then no attack of opportunity is provoked

    Scenario Outline: With the guard down or up
      Given the turn includes <deed>
      And <manner>
      When I ask what it provokes
      Then the number of openings is <openings>

      Examples:
        | deed                                  | manner                            | openings |
        | casting a spell                       | the spell is not cast defensively | 1        |
        | casting a spell                       | the spell is cast defensively     | 0        |
        | casting a 1-round spell               | the spell is not cast defensively | 1        |
        | casting a 1-round spell               | the spell is cast defensively     | 0        |
        | casting a spontaneous metamagic spell | the spell is not cast defensively | 1        |
        | casting a spontaneous metamagic spell | the spell is cast defensively     | 0        |
        | reading a scroll                      | the spell is not cast defensively | 1        |
        | reading a scroll                      | the spell is cast defensively     | 0        |
        | using a spell-like ability            | the spell is not cast defensively | 1        |
        | using a spell-like ability            | the spell is cast defensively     | 0        |
        | drinking a potion                     | the spell is cast defensively     | 1        |

    Scenario: Does casting a spell provoke?
      Answer: Yes. Casting provokes attacks of opportunity, unless you cast defensively or the spell is a free action.

      Given the turn includes casting a spell
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does casting defensively provoke?
      Answer: No. It takes a Concentration check instead. Failing that loses the spell, and still does not provoke.

      Given the turn includes casting a spell
      And the spell is cast defensively
      When I ask what it provokes
      Then no attack of opportunity is provoked
      And "safe.defensive" applies

    Scenario: Can I cast a spell or read a scroll without provoking?
      Answer: Yes, by doing it defensively. That takes a Concentration check, and the spell is lost if you fail.

      Given the turn includes casting a spell and reading a scroll
      And the spell is cast defensively
      When I ask what it provokes
      Then no attack of opportunity is provoked

    Scenario: Does reading a scroll provoke?
      Answer: Yes. A scroll provokes just as casting does, and you may read it defensively.

      Given the turn includes reading a scroll
      When I ask what it provokes
      Then an attack of opportunity is provoked

  @entry:what-provokes,improved-unarmed-strike
  Rule: Shots, whips and fists provoke
    Source: Combat I > Attack; Equipment > Whip

    The table of actions says that a ranged attack provokes, and that a full attack does not. We read the shots of a
    full attack as provoking all the same.

    @clause:provoke.shot @group:provoking
    Scenario: A ranged attack provokes
      Given the turn includes attacking
      And a ranged attack
      Then the number of openings goes up by attacking

    @clause:provoke.volley @group:provoking @reading
    Scenario: The shots of a full attack provoke
      Given the turn includes making a full attack
      And the turn does not include attacking
      And a ranged attack
      Then the number of openings +1

    @clause:provoke.whip @group:provoking
    Scenario: A whip provokes as a ranged weapon does
      Given the turn includes attacking or making a full attack
      And the weapon is a whip
      Then the number of openings +1

    @clause:provoke.fist @group:provoking
    Scenario: An unarmed attack provokes from its target, if that target is armed
      Given the turn includes attacking or making a full attack
      And an unarmed attack or the weapon is an unarmed strike or the weapon is a gauntlet
      Then the number of openings +1

    @clause:provoke.fist-only
    Scenario: Only the target of an unarmed attack gets its chance
      Given "provoke.fist" applies
      And the number of openings is 1
      And "opportunity.provoked" applies
      Then "opportunity.count" is set aside
      And the number of attacks of opportunity +1

    @clause:safe.trained-fist
    Scenario: A monk or anyone with Improved Unarmed Strike counts as armed
      Given the character has Improved Unarmed Strike
      Then "provoke.fist" is set aside

    @clause:safe.melee @group:safe
    Scenario: An armed melee attack does not provoke
      Given the turn includes attacking or making a full attack
      And the number of openings is 0
      Then no attack of opportunity is provoked

    Scenario Outline: Kinds of attack
      Given the turn includes <deed>
      And <kind>
      When I ask what it provokes
      Then the number of openings is <openings>

      Examples:
        | deed                 | kind                            | openings |
        | attacking            | a ranged attack                 | 1        |
        | attacking            | the weapon is a whip            | 1        |
        | attacking            | an unarmed attack               | 1        |
        | attacking            | the weapon is a longsword       | 0        |
        | making a full attack | a ranged attack                 | 1        |
        | making a full attack | the weapon is a whip            | 1        |
        | making a full attack | an unarmed attack               | 1        |
        | making a full attack | the weapon is a longsword       | 0        |
        | attacking            | the weapon is an unarmed strike | 1        |
        | attacking            | the weapon is a gauntlet        | 1        |
        | speaking             | a ranged attack                 | 0        |
        | speaking             | the weapon is a whip            | 0        |
        | speaking             | an unarmed attack               | 0        |

    Scenario: A shot is not counted twice for being part of a full attack
      Given the turn includes attacking and making a full attack
      And a ranged attack
      When I ask what it provokes
      Then the number of openings is 1

    Scenario: A bow that is not shot
      Given the turn includes speaking
      And a ranged attack
      When I ask what it provokes
      Then "provoke.shot" does not apply

    Scenario: Does a full attack provoke?
      Answer: No. A full attack does not itself provoke, though as we read it ranged or unarmed attacks in it do.

      Given the turn includes making a full attack
      And a melee attack
      When I ask what it provokes
      Then "safe.melee" applies

    Scenario: Does a ranged attack provoke?
      Answer: Yes. Shooting or throwing provokes from every enemy that threatens you.

      Given the turn includes attacking
      And a ranged attack
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does an unarmed attack provoke?
      Answer: Yes. It provokes from its target, if that target is armed, unless you have Improved Unarmed Strike.

      Given the turn includes attacking
      And an unarmed attack
      When I ask what it provokes
      Then an attack of opportunity is provoked

    Scenario: Does an unarmed attack provoke from foes other than its target?
      Answer: No. It provokes only from its target, and only if that target is armed.

      Given the turn includes attacking
      And an unarmed attack
      And the number of enemies is 3
      When I ask what it provokes
      Then the number of attacks of opportunity is 1

    Scenario Outline: A punch among three foes
      Given the turn includes <deeds>
      And an unarmed attack
      And the number of enemies is 3
      And the enemy is <state>
      When I ask what it provokes
      Then the number of attacks of opportunity is <attacks>

      Examples:
        | deeds                     | state       | attacks |
        | standing up and attacking | shaken      | 3       |
        | attacking                 | flat-footed | 0       |

    Scenario: Does a monk's unarmed strike provoke?
      Answer: No. A monk, or anyone with Improved Unarmed Strike, counts as armed.

      Given the turn includes attacking
      And an unarmed attack
      And the character has Improved Unarmed Strike
      When I ask what it provokes
      Then no attack of opportunity is provoked
