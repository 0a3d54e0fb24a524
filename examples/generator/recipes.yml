# What the generator aims at; recipe.py explains the keys.
# Means, SDs and the first of each `shares` come from the paper's Tables 6 to 8. `explained`,
# `consistency` and `shared_noise` were tuned, on seed 0, to the scores' SDs and to Tables 2 and 3.
# Everything else, the weights above all, is invented.

public-health:
  respondents: 486
  variables:
    gender: {shares: {2: .5082, 1: .4918}}
    race: {shares: {1: .7695, 2: .12, 3: .1105}}
    age: {mean: 45.45, sd: 16.01}
    education: {mean: 4.24, sd: 1.31}
    income: {mean: 3.23, sd: 1.53, follows: {education: .35}}
    political_leaning: {mean: 3.29, sd: 1.78, follows: {age: .15}}
    trust_in_science: {mean: 3.22, sd: .65, follows: {political_leaning: -.4}}
    social_media_use: {mean: 2.79, sd: 1.74, follows: {age: -.3}}
    health_literacy: {mean: 4.39, sd: .68, follows: {education: .2}}
    legacy_media_use: {mean: 1.75, sd: .78, follows: {age: .2}}
    network_size: {mean: 5.61, sd: 1.73}
    density: {mean: .67, sd: .29}
    gender_of_alters: {mean: .54, sd: .23, follows: {gender: .5}}
    race_of_alters: {mean: .71, sd: .35, follows: {race: -.7}}
    age_of_alters: {mean: 45.66, sd: 11.98, alter_sd: 16, follows: {age: .7}}
    education_level_of_alters: {mean: 4.07, sd: 1.03, alter_sd: 1.4, follows: {education: .5}}
    political_leaning_of_alters:
      {mean: 3.58, sd: 1.28, alter_sd: 1.8, follows: {political_leaning: .5}}
  shared_noise: .99
  outcomes:
    belief:
      claims: [[2.55, 1.80], [1.33, 1.08], [3.75, 1.56], [1.49, 1.17], [1.59, 1.33]]
      explained: .129
      consistency: .336
      weights:
        {trust_in_science: -3, health_literacy: -2, education: -1, network_size: -3, density: 2,
         education_level_of_alters: -2}
    sharing:
      claims: [[2.44, 2.06], [1.57, 1.51], [3.58, 2.25], [1.68, 1.60], [1.63, 1.52]]
      explained: .262
      consistency: .528
      weights:
        {trust_in_science: -2, health_literacy: -2, legacy_media_use: 3, age: -1, network_size: -3,
         density: 2, education_level_of_alters: -2}
  stereotype: {trust_in_science: -4, political_leaning: 4, social_media_use: 3, health_literacy: -2}

climate-change:
  respondents: 377
  variables:
    gender: {shares: {2: .5995, 1: .4005}}
    race: {shares: {1: .7772, 2: .12, 3: .1028}}
    age: {mean: 45.88, sd: 13.52}
    education: {mean: 4.22, sd: 1.51}
    income: {mean: 3.48, sd: 1.59, follows: {education: .35}}
    political_leaning: {mean: 3.49, sd: 1.27, follows: {age: .15}}
    systematic_processing: {mean: 3.94, sd: .47, follows: {education: .2}}
    # Invented: Table 7's two rows on news sources repeat rows of Table 6.
    news_source: {shares: {1: .3, 2: .4, 3: .3}, follows: {age: -.35}}
    social_media_use: {mean: 5.56, sd: 2.42, follows: {age: -.3}}
    network_size: {mean: 5.80, sd: 3.46}
    climate_discussant: {mean: .78, sd: .23}
    relationship_with_alters: {mean: .49, sd: .28}
    tie_strength: {mean: 4.03, sd: .51, alter_sd: .85}
    mutual_awareness: {mean: 2.90, sd: .84, follows: {tie_strength: .3}}
  shared_noise: .803
  outcomes:
    belief:
      claims: [[.4032], [.5862], [.5040]]
      explained: .291
      consistency: .517
      weights:
        {political_leaning: 3, systematic_processing: -1, education: -1, network_size: -2,
         climate_discussant: -2, mutual_awareness: 2}
    sharing:
      claims: [[.2361], [.2414], [.2042]]
      explained: .392
      consistency: .788
      weights:
        {political_leaning: 2, social_media_use: 2, age: -1, network_size: -2, tie_strength: 1,
         mutual_awareness: 3}
  stereotype: {political_leaning: 5, systematic_processing: -4, social_media_use: 3}

pandemic-politics:
  respondents: 708
  variables:
    gender: {shares: {2: .4675, 1: .5325}}
    region: {shares: {1: .8342, 2: .1658}}
    age: {mean: 47.21, sd: 13.03}
    education: {mean: 5.60, sd: 1.02}
    income: {mean: 4.97, sd: 1.98, follows: {education: .35}}
    political_leaning: {mean: 4.80, sd: 1.90, follows: {age: .2}}
    trust_in_science: {mean: 6.32, sd: 1.57, follows: {education: .15}}
    social_media_use: {mean: 4.11, sd: 1.16, follows: {age: -.3}}
    health_literacy: {mean: 3.26, sd: .66, follows: {education: .2}}
    legacy_media_use: {mean: 2.81, sd: .50, follows: {age: .2}}
    network_size: {mean: 4.86, sd: 1.49}
    density: {mean: .72, sd: .29}
    gender_of_alters: {mean: .24, sd: .21, follows: {gender: .5}}
    information_support_from_alters: {mean: .50, sd: .37}
    age_of_alters: {mean: 46.32, sd: 10.65, alter_sd: 14, follows: {age: .7}}
    tie_duration: {mean: 19.92, sd: 11.92, alter_sd: 15, follows: {age: .6}}
  shared_noise: .412
  outcomes:
    belief:
      claims: [[1.80, .87], [1.81, .83], [1.71, .88], [2.29, 1.06], [2.15, 1.00]]
      explained: .288
      consistency: .768
      weights:
        {political_leaning: 4, trust_in_science: -1, age: 1, network_size: -2,
         information_support_from_alters: 2, density: 2}
    sharing:
      claims: [[1.19, .47], [1.30, .56], [1.43, .65], [1.21, .49], [1.21, .49]]
      explained: .108
      consistency: .759
      weights:
        {political_leaning: 2, social_media_use: 2, information_support_from_alters: 3, density: 2}
  stereotype: {political_leaning: 5, trust_in_science: -4, social_media_use: 3, health_literacy: -2}
